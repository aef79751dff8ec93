// A run with the user's merges made, and the counts that questions about it are answered from. Each is worked out when
// it is first needed.

import { datingByPeriods } from '../../analysis/dating';
import type { Topics } from '../../analysis/matching';
import { mergeTopics } from '../../analysis/merging';
import { Mixtures } from '../../analysis/mixtures';
import { TOP_WORDS } from '../../analysis/quality';
import { timeAxisOf, type TimeAxis } from '../../analysis/time-axis';
import { intervalsOfDates } from '../../analysis/trends';
import { WordCounts, countTokens } from '../../analysis/word-counts';
import { InputError } from '../../errors';
import { learnedFrom, meanTableOf } from '../../models/fold-in';
import type { ModelState } from '../../models/types';
import { partsOfSlice } from '../../protocol/slices';
import type { Slice, TimeFrame } from '../../protocol/views';
import { survivorOf, type Curation } from '../../store/curation';
import type { PreparedCorpus, Run } from '../../store/run';
import { judge, measureTopics } from './quality';
import { timeFrameOf } from './time-frame';

const WORDS_KEPT = 30;

/** A saved run, or a fit under way. */
export type Fitted = Pick<Run, 'root' | 'settings' | 'corpus' | 'heldOut' | 'model'>;

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Topics count from 0 here. */
export class RunIndex<Source extends Fitted = Run> {
  readonly corpus: PreparedCorpus;
  readonly model: ModelState;
  readonly axis: TimeAxis | undefined;
  /** For each of the fitted topics, the one that now has its tokens. */
  readonly survivors: number[];
  /** Those that were not merged away. */
  readonly topics: number[];

  constructor(
    readonly run: Source,
    public curation: Curation = {},
  ) {
    this.corpus = run.corpus;
    this.survivors = this.survivorsUnder(curation);
    this.topics = this.survivors.filter((survivor, topic) => survivor === topic);
    this.model = mergeTopics(run.model, this.survivors);
    this.axis = timeAxisOf(run.corpus);
  }

  /** The tokens that each topic was given. */
  readonly tokenCounts = once(() => countTokens(this.corpus.tokens, this.model, this.run.heldOut));
  /** The topics' words as the model has them, which for most models is the same. */
  readonly counts = once(() =>
    this.model.wordWeights ? new WordCounts(this.model.wordWeights, this.survivors.length) : this.tokenCounts(),
  );
  /** What topics are compared by. A softmax gives every word some weight, and would make them all look alike. */
  readonly profiles = () => (this.model.embedding ? this.tokenCounts() : this.counts());
  readonly learned = once(() =>
    learnedFrom(meanTableOf(this.model, this.corpus.tokens.vocabulary.length) ?? this.counts().cells, this.model),
  );
  readonly mixtures = once(() => new Mixtures(this.corpus.tokens, this.model.topics, this.survivors.length));
  readonly topWords = once(() => this.counts().topWords(WORDS_KEPT));
  readonly leadingWordIds = once(() =>
    this.topWords().map((words) => words.slice(0, TOP_WORDS).map(({ word }) => word)),
  );
  readonly judged: () => ReturnType<typeof judge> = once(() => judge(this));
  readonly measured: () => ReturnType<typeof measureTopics> = once(() => measureTopics(this));
  readonly wordIds = once(() => new Map(this.corpus.tokens.vocabulary.map((word, id) => [word, id])));
  /** Undefined without at least two dates. */
  readonly frame = once((): TimeFrame | undefined =>
    this.axis && this.corpus.dates.length > 1 ? timeFrameOf(this.corpus, this.axis) : undefined,
  );
  /** Each document's bin, or −1. */
  readonly bins = once(() => {
    const binOfDate = intervalsOfDates(this.corpus, this.frame()?.bins ?? []);
    return this.corpus.documents.dates.map((date) => binOfDate[date] ?? -1);
  });
  /** Dates a text from its tokens in each topic. Undefined unless the model learned from dated text. */
  readonly dating = once(() => {
    const [frame, bins] = [this.frame(), this.bins()];
    const binOf = (document: number) => (this.run.heldOut?.[document] ? -1 : bins[document]);
    if (!frame || !bins.some((_, document) => binOf(document) >= 0)) return undefined;
    const covered = frame.bins.map((bin) => ({
      start: Math.max(bin.start, frame.start),
      end: Math.min(bin.end, frame.end),
    }));
    return datingByPeriods(this.mixtures().perGroup(covered.length, binOf), covered);
  });

  /** The topics, as `analysis/matching.ts` takes them. */
  get topicWords(): Topics {
    return { vocabulary: this.corpus.tokens.vocabulary, counts: this.profiles() };
  }

  /** An index for the curation as it now is. Only a merge makes it count again. */
  with(curation: Curation): RunIndex<Source> {
    if (this.survivorsUnder(curation).join() !== this.survivors.join()) return new RunIndex(this.run, curation);
    this.curation = curation;
    return this;
  }

  /** Of all tokens. */
  shareOf(topic: number): number {
    return this.tokenCounts().ofTopics[topic] / this.tokenCounts().total;
  }

  /** The topic that an id from outside now stands for. */
  topicOf(id: number): number {
    const topic = this.survivors[id - 1] as number | undefined;
    if (topic === undefined) throw new InputError(`This run has no topic ${id}.`);
    return topic;
  }

  membersOf(slice: Slice | null): (document: number) => boolean {
    const { period, value } = partsOfSlice(slice);
    const bins = this.bins();
    const { facets, documents } = this.corpus;
    return (document) =>
      (!period || (bins[document] >= period.from && bins[document] <= period.to)) &&
      (!value || facets.at(value.facet)?.codes[documents.records[document]] === value.code);
  }

  /** Each word's tokens in some documents: those of one topic, and all. */
  countWords(slice: Slice, topic = -1): { inTopic: Uint32Array; overall: Uint32Array; documents: number } {
    const { words, documentStarts, vocabulary } = this.corpus.tokens;
    const { topics } = this.model;
    const found = {
      inTopic: new Uint32Array(vocabulary.length),
      overall: new Uint32Array(vocabulary.length),
      documents: 0,
    };
    const { inTopic, overall } = found;
    const isMember = this.membersOf(slice);
    for (let document = 0; document + 1 < documentStarts.length; document++) {
      if (!isMember(document)) continue;
      found.documents++;
      for (let token = documentStarts[document], end = documentStarts[document + 1]; token < end; token++) {
        overall[words[token]]++;
        if (topics[token] === topic) inTopic[words[token]]++;
      }
    }
    return found;
  }

  private survivorsUnder(curation: Curation): number[] {
    return this.run.model.curves.map((_, topic, { length }) => survivorOf(curation, topic + 1, length) - 1);
  }
}
