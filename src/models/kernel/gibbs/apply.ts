// Makes a batch's moves in one thread's copy of the word-topic counts.

import { Change, beta, changeCounts, changesOf, rowOf, tables, unitsOf } from './shared';

export function applyChanges(thread: u32, firstChunk: u32, endChunk: u32): void {
  const table = load<u32>(tables + thread * 4);
  for (let chunk = firstChunk; chunk < endChunk; chunk++) {
    const log = changesOf(chunk, firstChunk);
    makeChanges(table, log, log + load<u32>(changeCounts + chunk * 4) * offsetof<Change>(), 1);
  }
}

/** Makes the moves in a log, or takes them back where `direction` is −1. */
export function makeChanges(table: usize, log: usize, end: usize, direction: f32): void {
  for (; log < end; log += offsetof<Change>()) {
    const change = changetype<Change>(log);
    const row = rowOf(table, change.word);
    const units = direction * unitsOf(change.word);
    addTo(row, change.from, -units);
    addTo(row, change.to, units);
  }
}

/** A cell is n + β. Going back to the whole n keeps rounding from building up, or depending on the order of moves. */
export function addTo(row: usize, topic: u32, change: f32): void {
  const cell = row + topic * 4;
  store<f32>(cell, nearest(load<f32>(cell) - beta) + change + beta);
}
