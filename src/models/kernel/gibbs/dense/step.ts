// One token of each slot, a phase at a time, so that one's arithmetic fills another's wait.

import { uniforms } from '../../random';
import { SLOT_BYTES } from '../../sizes';
import { slots, table, topicCount, unitsOf } from '../shared';
import { advance, assign, recount, slotAt } from '../slot';
import { pickFour, weighTwo } from './draw';
import { addDensely, denseRow } from './rows';

/** Returns the new end of the log. Slots past `end` may be drawn for too, and are ignored. */
export function stepDensely(end: usize, position: u32, stream: u64, log: usize): usize {
  const start = slots;
  for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(remove(slot, position));
  for (let slot = start; slot < end; slot += 2 * SLOT_BYTES) inline.always(weighTwo(slot));
  for (let slot = start; slot < end; slot += 4 * SLOT_BYTES) inline.always(chooseFour(slot, position, stream));
  for (let slot = start; slot < end; slot += SLOT_BYTES) log = inline.always(add(slot, position, log));
  return log;
}

function remove(address: usize, position: u32): void {
  const slot = inline.always(advance(address, position));
  const topic = slot.topic;
  const word = slot.word;
  slot.row = denseRow(table, word);
  addDensely(slot.row, topic, -unitsOf(word));
  inline.always(recount(address, topic, -unitsOf(word)));
}

function chooseFour(slot: usize, position: u32, stream: u64): void {
  // The first slot is the longest, so no other token has these numbers.
  const numbers = i32x4.add(i32x4.splat(4 * (slotAt(slot).firstToken + position)), i32x4(0, 1, 2, 3));
  const picked = inline.always(pickFour(slot, inline.always(uniforms(stream, numbers))));
  // Rounding can, very rarely, carry a point past the last topic.
  const drawn = i32x4.min_s(picked, i32x4.splat(topicCount - 1));
  slotAt(slot).newTopic = i32x4.extract_lane(drawn, 0);
  slotAt(slot + SLOT_BYTES).newTopic = i32x4.extract_lane(drawn, 1);
  slotAt(slot + 2 * SLOT_BYTES).newTopic = i32x4.extract_lane(drawn, 2);
  slotAt(slot + 3 * SLOT_BYTES).newTopic = i32x4.extract_lane(drawn, 3);
}

function add(address: usize, position: u32, log: usize): usize {
  const slot = slotAt(address);
  const word = slot.word;
  const to = slot.newTopic;
  addDensely(slot.row, to, unitsOf(word));
  inline.always(recount(address, to, unitsOf(word)));
  return inline.always(assign(address, position, log));
}
