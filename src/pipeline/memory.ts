// Room for a fit: judged, and made, before it starts. docs/limits.md has the measurements behind the figures.

import { totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { InputError } from '../errors';
import { counted } from '../protocol/format';

/** A table of words by topics must fit in WebAssembly's memory, beside the tokens. */
const MAX_CELLS = 5e8;
const BYTES = { fixed: 300e6, token: 30, document: 400, cell: 16 };

export interface FitSize {
  tokens: number;
  documents: number;
  words: number;
  topics: number;
}

function bytesToFit({ tokens, documents, words, topics }: FitSize): number {
  return BYTES.fixed + BYTES.token * tokens + BYTES.document * documents + BYTES.cell * words * topics;
}

/** The machine's, or less in a container. What is free now says little, since systems lend it to their caches. */
function memoryHere(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** Reading leaves large arrays behind. V8 does not count the sampler's shared memory, and would keep them beside it. */
export async function collectGarbage(): Promise<void> {
  // Until the next turn, the promises of the reading still hold them.
  await setImmediate();
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

export function checkRoom(size: FitSize, memory = memoryHere()): void {
  const { words, topics } = size;
  const spare = memory - bytesToFit({ ...size, topics: 0 });
  const mostTopics = Math.floor(Math.min(MAX_CELLS, spare / BYTES.cell) / words);
  if (topics <= mostTopics) return;
  const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;
  const cause =
    bytesToFit(size) > memory
      ? `This fit needs about ${gigabytes(bytesToFit(size))} of memory, and there is ${gigabytes(memory)}.`
      : `${counted(words, 'word')} in ${counted(topics, 'topic')} are over the limit of 500 million words times topics.`;
  const remedy =
    mostTopics < 2
      ? 'Name fewer "sources" in the recipe.'
      : `Fit at most ${counted(mostTopics, 'topic')}, or raise "minDocuments" in the recipe to keep fewer words.`;
  throw new InputError(`${cause} ${remedy}`);
}
