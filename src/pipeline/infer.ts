// The topics and the date of new text, from a saved run.

import { formatTime } from '../analysis/calendar';
import { CONFIDENCE } from '../analysis/dating';
import { sum } from '../analysis/sums';
import { InputError } from '../errors';
import { foldIn } from '../models/fold-in';
import { filterTokens } from '../models/tokens';
import type { Inference, InferredText } from '../protocol/judgements';
import type { NewText } from '../protocol/worker-api';
import { topItems } from '../ranking';
import { isMeaningful } from '../text/words';
import { RunIndex } from './explorer/run-index';
import { readNewText } from './reading/new-text';
import { defaultThreads } from './settings';

/** A topic with less of a text is not listed. */
const MIN_SHARE = 0.005;
const MAX_UNKNOWN = 0.3;

export async function infer(index: RunIndex, source: NewText, threads = defaultThreads()): Promise<Inference> {
  const { run, survivors } = index;
  const { title, stream, records, recordOf, isOneText, problems } = await readNewText(run, source, threads);
  // The user's merges are made afterwards, or they would change what the model says.
  const fitted = index.model === run.model ? index : new RunIndex(run);
  const ids = stream.vocabulary.map((word) => index.wordIds().get(word) ?? -1);
  const isKnown = ids.map((id) => id >= 0 && fitted.tokenCounts().ofWords[id] > 0);
  const known = filterTokens(stream, (word) => isKnown[word]);
  if (known.words.length === 0) throw new InputError(`None of the words of ${title} is in this run's vocabulary.`);
  const folded = await foldIn(fitted.learned(), { ...known, words: known.words.map((word) => ids[word]) }, threads);

  const isUnknown = stream.vocabulary.map((word, id) => !isKnown[id] && isMeaningful(word));
  const unknown = filterTokens(stream, (word) => isUnknown[word]);
  const empty = (): Tally => ({ inTopics: new Float64Array(survivors.length), tokens: 0, unknownTokens: 0 });
  const [whole, tallies] = [empty(), records.map(empty)];
  recordOf.forEach((record, document) => {
    const lengthIn = ({ documentStarts }: typeof known) => documentStarts[document + 1] - documentStarts[document];
    for (const tally of [whole, tallies[record]]) {
      folded.countsOf(document).forEach((count, topic) => (tally.inTopics[survivors[topic]] += Math.max(0, count)));
      tally.tokens += lengthIn(known);
      tally.unknownTokens += lengthIn(unknown);
    }
  });
  return {
    title,
    ...describe(index, whole),
    // A mixture of many records is like no text that was ever written.
    ...(!isOneText && { date: null }),
    periods: (isOneText && index.dating()?.(whole.inTopics).probabilities) || null,
    records: records.map((place, record) => ({ ...place, ...describe(index, tallies[record]) })),
    problems,
  };
}

interface Tally {
  inTopics: Float64Array;
  tokens: number;
  unknownTokens: number;
}

function describe(index: RunIndex, { inTopics, ...sizes }: Tally): InferredText {
  const total = sum(inTopics);
  const { axis } = index;
  const estimate = sizes.tokens > 0 && index.dating()?.(inTopics);
  const date = estimate &&
    axis && {
      year: estimate.time,
      from: estimate.from,
      to: estimate.to,
      confidence: CONFIDENCE,
      label: `${formatTime(axis, estimate.time)} (${formatTime(axis, estimate.from)} to ${formatTime(axis, estimate.to)})`,
    };
  return {
    ...sizes,
    isUnlikeCorpus: sizes.unknownTokens > MAX_UNKNOWN * (sizes.tokens + sizes.unknownTokens),
    topics: topItems(inTopics, inTopics.length)
      .map((topic) => ({ id: topic + 1, share: inTopics[topic] / total }))
      .filter(({ share }) => share >= MIN_SHARE),
    date: date || null,
  };
}
