// Keeps each thread's copy of the word-topic counts equal to the others between batches.

import { addDensely, clearDensely, denseRow } from './dense/rows';
import {
  Change,
  changeCounts,
  changes,
  draftChanges,
  firstDocument,
  firstToken,
  increase,
  isSparse,
  priors,
  recurs,
  table,
  tables,
  topicAt,
  totalChanges,
  unitsOf,
  wordAt,
} from './shared';
import { addSparsely, clearSparsely, fetchRow, moveSparsely, sparseRow } from './sparse/rows';

const CHANGE_BYTES = offsetof<Change>();
/** A sparse row is fetched so many changes before its own. */
const LOOK_AHEAD: usize = 4;

/** Fills this thread's copy from the tokens, and from the priors, each of which is a word, a topic and its units. */
export function countTokens(_task: u32, tokenCount: u32, priorCount: u32): void {
  if (isSparse) clearSparsely();
  else clearDensely();
  for (let token: u32 = 0; token < tokenCount; token++) count(wordAt(token), topicAt(token), unitsOf(wordAt(token)));
  for (let prior = priors; prior < priors + priorCount * 12; prior += 12) {
    count(load<u32>(prior), load<u32>(prior, 4), load<i32>(prior, 8));
  }
}

function count(word: u32, topic: u32, units: i32): void {
  if (isSparse) addSparsely(sparseRow(table, word), topic, units);
  else addDensely(denseRow(table, word), topic, units);
  increase(totalChanges + topic * 4, units);
}

/** Takes back the moves that a chunk has made, and hands all that it logged to every thread. */
export function publishChanges(chunk: u32, firstChunk: u32, logEnd: usize): void {
  for (let log = logEnd; log > draftChanges;) {
    const change = changetype<Change>((log -= CHANGE_BYTES));
    const word = change.word;
    const from = change.from;
    const to = change.to;
    if (!isSparse || recurs(word)) inline.always(move(table, word, to, from));
    increase(totalChanges + <usize>from * 4, -unitsOf(word));
    increase(totalChanges + <usize>to * 4, unitsOf(word));
  }
  // Other cores have read this part of the shared log. Claiming it back in one go is far cheaper than move by move.
  memory.copy(changesOf(chunk, firstChunk), draftChanges, logEnd - draftChanges);
  store<u32>(changeCounts + chunk * 4, <u32>((logEnd - draftChanges) / CHANGE_BYTES));
}

/** Makes a batch's moves in one thread's copy. */
export function applyChanges(thread: u32, firstChunk: u32, endChunk: u32): void {
  const copy = load<u32>(tables + thread * 4);
  for (let chunk = firstChunk; chunk < endChunk; chunk++) {
    let log = changesOf(chunk, firstChunk);
    for (const end = log + load<u32>(changeCounts + chunk * 4) * CHANGE_BYTES; log < end; log += CHANGE_BYTES) {
      const upcoming = changetype<Change>(min(log + LOOK_AHEAD * CHANGE_BYTES, end - CHANGE_BYTES));
      if (isSparse) fetchRow(sparseRow(copy, upcoming.word));
      const change = changetype<Change>(log);
      const word = change.word;
      const from = change.from;
      const to = change.to;
      inline.always(move(copy, word, from, to));
    }
  }
}

function move(copy: usize, word: u32, from: u32, to: u32): void {
  const units = unitsOf(word);
  if (isSparse) {
    moveSparsely(sparseRow(copy, word), from, to, units);
  } else {
    const row = denseRow(copy, word);
    addDensely(row, from, -units);
    addDensely(row, to, units);
  }
}

/** A chunk has room for one change per token, at its tokens' place in the batch. */
function changesOf(chunk: u32, firstChunk: u32): usize {
  return changes + (firstToken(firstDocument(chunk)) - firstToken(firstDocument(firstChunk))) * CHANGE_BYTES;
}
