// One token of each slot, a phase at a time, so that one's arithmetic fills another's wait.

import { SLOT_BYTES } from '../../sizes';
import { recurs, slots, table, topicCount, unitsOf } from '../shared';
import { advance, assign, slotAt } from '../slot';
import { recountInBlock } from './blocks';
import { pick, weigh } from './draw';
import { fetchRow, moveSparsely, sparseRow } from './rows';

/** Returns the new end of the log. */
export function stepSparsely(end: usize, position: u32, stream: u64, log: usize): usize {
  const start = slots;
  for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(remove(slot, position));
  for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(weigh(slot));
  for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(choose(slot, position, stream));
  for (let slot = start; slot < end; slot += SLOT_BYTES) log = inline.always(add(slot, position, log));
  return log;
}

function remove(address: usize, position: u32): void {
  const slot = inline.always(advance(address, position));
  const topic = slot.topic;
  const word = slot.word;
  slot.row = sparseRow(table, word);
  fetchRow(slot.row);
  inline.always(recountInBlock(address, topic, -unitsOf(word)));
}

function choose(address: usize, position: u32, stream: u64): void {
  const slot = slotAt(address);
  const token = slot.firstToken + position;
  const picked = inline.always(pick(address, stream, token));
  // Rounding can, very rarely, carry the point past the last topic.
  slot.newTopic = select(picked, slot.topic, picked < topicCount);
}

function add(address: usize, position: u32, log: usize): usize {
  const slot = slotAt(address);
  const word = slot.word;
  const to = slot.newTopic;
  inline.always(recountInBlock(address, to, unitsOf(word)));
  // Changing a list is slow, so it waits for the batch's end unless this document is to meet the word again.
  if (select(to, slot.topic, recurs(word)) != slot.topic) {
    moveSparsely(slot.row, slot.topic, to, unitsOf(word));
  }
  return inline.always(assign(address, position, log));
}
