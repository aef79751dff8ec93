// What a refit keeps of the run before it: the line of runs, the user's labels, and a record of what changed.

import { randomUUID } from 'node:crypto';
import { matchGreedily, similaritiesBetween } from '../analysis/matching';
import { isInputError } from '../errors';
import { counted } from '../protocol/format';
import type { TopicChange } from '../protocol/views';
import { readCuration, writeCuration, type Curation } from '../store/curation';
import type { FitStep, Reading, Run } from '../store/run';
import { RunIndex, type Fitted } from './explorer/run-index';

/** A topic of a fresh fit that is less like an earlier one does not take over its label. */
const SURELY_SAME = 0.6;

type Lists = Pick<Reading, 'stopwords' | 'keptWords'>;

export function stepBetween(before: Lists, now: Lists): Pick<FitStep, 'dropped' | 'restored'> {
  const onlyIn = (a: string[], b: string[]) => {
    const others = new Set(b);
    return [...new Set(a)].filter((word) => !others.has(word));
  };
  return {
    dropped: [...onlyIn(now.stopwords, before.stopwords), ...onlyIn(before.keptWords, now.keptWords)],
    restored: [...onlyIn(before.stopwords, now.stopwords), ...onlyIn(now.keptWords, before.keptWords)],
  };
}

/** `continued` says that the fit carried on from the earlier run's state, so that the topics have their ids still. */
export function historyOf(fitted: Fitted, sweeps: number, earlier: Run | undefined, continued: boolean) {
  const { corpus } = fitted;
  const step: FitStep = {
    finished: new Date().toISOString(),
    afresh: !continued,
    sweeps,
    ...stepBetween(earlier?.corpus.reading ?? corpus.reading, corpus.reading),
    records: corpus.records - (earlier?.corpus.records ?? corpus.records),
  };
  return {
    finished: step.finished,
    lineage: earlier && continued ? earlier.fit.lineage : randomUUID().slice(0, 13),
    history: [...(earlier?.fit.history ?? []), step],
    changes: earlier && continued ? changesSince(earlier, fitted) : null,
  };
}

function comparing(earlier: Run, later: Fitted) {
  const [before, now] = [earlier, later].map((run) => {
    const index = new RunIndex(run);
    const { vocabulary } = run.corpus.tokens;
    return {
      ...index.topicWords,
      leading: index.leadingWordIds().map((ids) => ids.map((id) => vocabulary[id])),
    };
  });
  return { before, now, similarities: similaritiesBetween(before, now) };
}

function changesSince(earlier: Run, later: Fitted): TopicChange[] {
  const { before, now, similarities } = comparing(earlier, later);
  return now.leading.map((words, topic) => ({
    similarity: Number(similarities[topic][topic].toFixed(3)),
    gained: words.filter((word) => !before.leading[topic].includes(word)),
    lost: before.leading[topic].filter((word) => !words.includes(word)),
  }));
}

/** After a fresh start the ids are new, so labels go to the topics that are most like theirs. Says what came of them. */
export function carryLabelsOver(earlier: Run, later: Run): string[] {
  let edits;
  try {
    edits = Object.entries(readCuration(earlier));
  } catch (error) {
    // The sampling is done by now, and is not to be lost for this.
    if (isInputError(error)) return [`No labels were carried over. ${error.message}`];
    throw error;
  }
  if (edits.length === 0) return [];
  const { similarities } = comparing(earlier, later);
  const partners = matchGreedily(similarities, SURELY_SAME);
  const newId = (id: number) => (partners[id - 1] ?? -1) + 1;

  const carried: Curation = {};
  for (const [id, edit] of edits.filter(([each]) => newId(Number(each)) > 0)) {
    carried[newId(Number(id))] = { ...edit, mergedInto: newId(edit?.mergedInto ?? 0) };
  }
  writeCuration(later, carried);
  const count = Object.keys(carried).length;
  const found =
    edits.length === 1
      ? `${count ? 'Found' : 'Not found'} again: the topic`
      : `Found again: ${count} of the ${counted(edits.length, 'topic')}`;
  return [`${found} that you had worked on. The earlier run keeps all its labels.`];
}
