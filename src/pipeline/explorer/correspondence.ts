// Two runs side by side: which topics stayed, split, merged or vanished.

import { correspondencesBetween } from '../../analysis/matching';
import { counted, formatMoment } from '../../protocol/format';
import type { Fate, RunComparison, TopicSketch } from '../../protocol/judgements';
import { modelFact, titleOf } from '../facts';
import type { RunIndex } from './run-index';

export function compareRuns(first: RunIndex, second: RunIndex): RunComparison {
  const runs = [first, second];
  const groups = correspondencesBetween(first.topicWords, second.topicWords);
  const [vanished, fresh] = runs.map((index, side) =>
    index.topics.filter(
      (topic) => index.counts().ofTopics[topic] > 0 && !groups.some(({ sides }) => sides[side].includes(topic)),
    ),
  );
  const change = (fate: Fate, from: number[], to: number[], similarity: number | null) => ({
    fate,
    from: from.map((topic) => sketchOf(first, topic)),
    to: to.map((topic) => sketchOf(second, topic)),
    similarity,
  });
  return {
    first: nameOfRun(first),
    second: nameOfRun(second),
    changes: [
      ...groups
        .sort((a, b) => b.similarity - a.similarity)
        .map(({ sides: [from, to], similarity }) =>
          change(from.length > 1 ? 'merged' : to.length > 1 ? 'split' : 'stayed', from, to, similarity),
        ),
      ...vanished.map((topic) => change('vanished', [topic], [], null)),
      ...fresh.map((topic) => change('new', [], [topic], null)),
    ],
  };
}

export function sketchOf(index: RunIndex, topic: number): TopicSketch {
  return {
    id: topic + 1,
    label: index.curation[topic + 1]?.label ?? '',
    words: index.leadingWordIds()[topic].map((word) => index.corpus.tokens.vocabulary[word]),
    share: index.shareOf(topic),
  };
}

function nameOfRun({ run, topics }: RunIndex): string {
  return [
    titleOf(run.root, run.corpus),
    counted(topics.length, 'topic'),
    modelFact(run),
    `seed ${run.settings.seed}`,
    formatMoment(run.fit.finished),
  ].join(', ');
}
