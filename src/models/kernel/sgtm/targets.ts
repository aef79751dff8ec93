// The E step. A token's topics must generate the token and its neighbours, so each word is a target of the topics of all
// tokens within TOPIC_WINDOW places of it. Counts are whole multiples of a fraction, so that their order cannot matter.

import { firstToken, foldIn, storeTopics } from '../fold-in/document';
import { responsibilities, rowBytes, topics, words } from '../fold-in/shared';
import { DOCUMENTS_PER_TASK, TOPIC_WINDOW } from '../sizes';
import { countScale, targetCounts } from './shared';

/** With no passes, each token has the topic that `topics` gives it. */
export function countTargets(task: u32, documentCount: u32, passes: u32): void {
  const end = min<u32>((task + 1) * DOCUMENTS_PER_TASK, documentCount);
  for (let document = task * DOCUMENTS_PER_TASK; document < end; document++) {
    const first = firstToken(document);
    const length = firstToken(document + 1) - first;
    foldIn(document, passes);
    if (passes > 0) storeTopics(document);
    else
      for (let place: u32 = 0; place < length; place++)
        store<f32>(rowAt(place) + <usize>load<u16>(topics + (first + place) * 2) * 4, 1);
    addTargets(first, length);
  }
}

function addTargets(first: u32, length: u32): void {
  // Each row becomes the sum of those up to it, so that a window is the difference of two.
  for (let place: u32 = 0; place < length; place++) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const count = i32x4.trunc_sat_f32x4_s(
        f32x4.nearest(f32x4.mul(v128.load(rowAt(place) + at), f32x4.splat(countScale))),
      );
      v128.store(rowAt(place) + at, place > 0 ? i32x4.add(count, v128.load(rowAt(place - 1) + at)) : count);
    }
  }
  for (let place: u32 = 0; place < length; place++) {
    const counts = targetCounts + load<u32>(words + (first + place) * 4) * rowBytes;
    const last = rowAt(min<u32>(place + TOPIC_WINDOW, length - 1));
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const before = place > <u32>TOPIC_WINDOW ? v128.load(rowAt(place - TOPIC_WINDOW - 1) + at) : i32x4.splat(0);
      v128.store(counts + at, i32x4.add(v128.load(counts + at), i32x4.sub(v128.load(last + at), before)));
    }
  }
}

function rowAt(place: u32): usize {
  return responsibilities + place * rowBytes;
}
