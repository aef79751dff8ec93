// Which number of topics to recommend, from fits of several.
//
// Perplexity says how many topics the text has room for: on planted corpora it stops falling at the planted number. On
// real text it falls for long after the topics have stopped making sense, so coherence and stability say where to stop.

export interface Candidate {
  topics: number;
  /** Of the best seed, since one fit that is stuck says nothing about the number. */
  perplexity: number;
  coherence: number | null;
  /** Null with one seed. */
  stability: number | null;
}

/** A perplexity within this share of the lowest is as good. */
const AS_GOOD = 0.01;
/** How far coherence and stability may be below their best. */
const COHERENCE_SLACK = 0.015;
const STABILITY_SLACK = 0.1;

export interface Choice {
  topics: number;
  /** What speaks against the next larger number. Null if none was tried. */
  limit: 'perplexity' | 'coherence' | 'stability' | null;
}

/** `candidates` are in rising order. */
export function chooseTopicCount(candidates: Candidate[]): Choice {
  const lowest = Math.min(...candidates.map(({ perplexity }) => perplexity));
  const enough = candidates.findIndex(({ perplexity }) => perplexity <= lowest * (1 + AS_GOOD));
  const useful = candidates.slice(0, enough + 1);

  const nearBest = (among: Candidate[], key: 'coherence' | 'stability', slack: number) => {
    const best = Math.max(...among.map((candidate) => candidate[key] ?? -1));
    return among.filter((candidate) => (candidate[key] ?? -1) >= best - slack);
  };
  const coherent = nearBest(useful, 'coherence', COHERENCE_SLACK);
  const stable = nearBest(coherent, 'stability', STABILITY_SLACK);
  const chosen = stable[stable.length - 1];
  const next = candidates.at(candidates.indexOf(chosen) + 1);
  const limit = next && (!useful.includes(next) ? 'perplexity' : !coherent.includes(next) ? 'coherence' : 'stability');
  return { topics: chosen.topics, limit: limit ?? null };
}
