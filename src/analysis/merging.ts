// Topics that the user has merged, as one.

import { fitCurve, momentsOf, pooled } from '../models/tot/curves';
import type { ModelState } from '../models/types';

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
      ? fitCurve(pooled(members.map((member) => momentsOf(model.curves[member], sizes[member]))), 0)
      : curve;
  });
  const mergedCell = (cell: number) => cell - (cell % into.length) + into[cell % into.length];
  const merge = <Row extends Float32Array | number[]>(rows: Row) => {
    const merged = rows.slice().fill(0) as Row;
    rows.forEach((value, cell) => (merged[mergedCell(cell)] += value));
    return merged;
  };
  const { wordWeights, meanCounts, recency } = model;
  return {
    ...model,
    topics,
    curves,
    wordWeights: wordWeights && merge(wordWeights),
    meanCounts: meanCounts && { ...meanCounts, cells: meanCounts.cells.map(mergedCell) },
    recency: recency && { ...recency, heat: merge(recency.heat) },
  };
}
