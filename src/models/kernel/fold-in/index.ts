import { DOCUMENTS_PER_TASK } from '../sizes';
import { foldIn, storeTopics } from './document';

const MAX_PASSES = 50;

export function foldInDocuments(task: u32, documentCount: u32): void {
  const end = min<u32>((task + 1) * DOCUMENTS_PER_TASK, documentCount);
  for (let document = task * DOCUMENTS_PER_TASK; document < end; document++) {
    foldIn(document, MAX_PASSES);
    storeTopics(document);
  }
}
