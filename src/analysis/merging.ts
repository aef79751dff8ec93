// Topics that the user has merged, as one.

import { fitCurve } from '../models/tot/curves';
import type { BetaShape, ModelState } from '../models/types';

/** `into[topic]` is the topic that takes its tokens. Those that are merged away are left empty. */
export function mergeTopics(model: ModelState, into: number[]): ModelState {
  if (into.every((target, topic) => target === topic)) return model;
  const sizes = new Uint32Array(into.length);
  const topics = new Uint16Array(model.topics.length);
  for (let token = 0; token < topics.length; token++) {
    sizes[model.topics[token]]++;
    topics[token] = into[model.topics[token]];
  }
  const curves = model.curves.map((curve, topic) => {
    const members = [...into.keys()].filter((member) => into[member] === topic);
    return members.length > 1
      ? mixtureOf(members.map((member) => ({ size: sizes[member], curve: model.curves[member] })))
      : curve;
  });
  return { ...model, topics, curves };
}

/** The Beta with the mean and variance of several together. */
function mixtureOf(parts: { size: number; curve: BetaShape }[]): BetaShape {
  const count = parts.reduce((sum, { size }) => sum + size, 0);
  const expected = (moment: (a: number, b: number) => number) =>
    parts.reduce((sum, { size, curve }) => sum + (size / count) * moment(...curve), 0);
  const mean = expected((a, b) => a / (a + b));
  const square = expected((a, b) => (a * (a + 1)) / ((a + b) * (a + b + 1)));
  return fitCurve({ count, mean, variance: square - mean ** 2 }, 0);
}
