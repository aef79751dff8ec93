// From all the words of a corpus to the tokens that the model sees.

import { closeHyphens, closedForm } from './hyphens';
import { loadLemmatiser, type Lemmatiser } from './lemmas';
import { unpack, wordsOf, type PackedPart } from './packed-words';
import { joinPairs, learnPairs, listedPhrases } from './phrases';
import { frequencies, prune, type Bounds } from './prune';
import { Languages } from './stopwords/languages';
import { DROP, Vocabulary, mapWords, rewriteDocuments, type WordStream, type Wording } from './tokens';
import { isMeaningful } from './words';

/** Enough to tell a corpus's main language. */
const SAMPLE_DOCUMENTS = 500;
const STOPWORDS_LISTED = 120;
/** Enough for phrases of up to four words. */
const PHRASE_ROUNDS = 2;

export interface Refinement extends Bounds {
  /** The user's own, normalised. */
  stopwords: string[];
  phrases: string[];
  /** Whose built-in stopwords to drop. By default they are found from the text. */
  languages?: string[];
  learnPhrases?: boolean;
  lemmatise?: boolean;
}

export interface PackedCorpus {
  /** What each part's `idOf` leads to. */
  vocabulary: Vocabulary;
  documentCount: number;
  /** No fewer than the documents have. */
  wordCount: number;
  partsOf(document: number): PackedPart[];
}

export async function refine(corpus: PackedCorpus, options: Refinement) {
  const { stream, ...found } = unpackWithoutStopwords(corpus, options);
  closeHyphens(stream, stopwordsOf(options), options.keptWords);
  const wording: Wording = { phrases: options.phrases, pairs: [], lemmas: null };
  for (let round = 0; options.learnPhrases && round < PHRASE_ROUNDS; round++) {
    wording.pairs.push(learnPairs(stream));
    joinPairs(stream, wording.pairs[round]);
  }
  if (options.lemmatise) {
    // The vocabulary may have words of files that have since gone.
    const used = frequencies(stream).used.map((word) => stream.vocabulary[word]);
    const lemmaOf = await loadLemmatiser(new Set(used));
    wording.lemmas = used.map((word): [string, string] => [word, lemmaOf(word)]).filter(([a, b]) => a !== b);
    const lemmas = new Map(wording.lemmas);
    respell(stream, (word) => lemmas.get(word) ?? word, options);
  }
  return { ...prune(stream, options), ...found, wording };
}

/** New text, in the words of an earlier corpus and others. No word is dropped for being rare or common in it. */
export async function refineAlike(
  corpus: PackedCorpus,
  options: Omit<Refinement, 'phrases'>,
  earlier: Wording & { vocabulary: string[] },
): Promise<WordStream> {
  const { stream } = unpackWithoutStopwords(corpus, { ...options, phrases: earlier.phrases });
  const known = new Set(earlier.vocabulary);
  const [stopwords, lemmas] = [stopwordsOf(options), new Map(earlier.lemmas)];
  const isClosed = (word: string) => [known, stopwords, lemmas].some((words) => words.has(closedForm(word)));
  respell(stream, (word) => (!known.has(word) && isClosed(word) ? closedForm(word) : word), options);
  for (const pairs of earlier.pairs) joinPairs(stream, pairs);
  if (earlier.lemmas) {
    const lemmaOf = await loadLemmatiser(known);
    respell(stream, (word) => lemmas.get(word) ?? (known.has(word) ? word : lemmaOf(word)), options);
  }
  return stream;
}

/** The user's "us" stands for "US" too, since the built-in list has the pronoun already. */
function stopwordsOf({ stopwords }: Pick<Refinement, 'stopwords'>): Set<string> {
  return new Set(stopwords.flatMap((word) => [word, word.toUpperCase()]));
}

/** One document at a time, so that the half of a corpus that is stopwords never takes up memory. */
function unpackWithoutStopwords(corpus: PackedCorpus, options: Refinement) {
  const stopwords = stopwordsOf(options);
  const { vocabulary, documentCount, wordCount } = corpus;
  const stream: WordStream = {
    vocabulary: vocabulary.words,
    words: new Uint32Array(wordCount),
    offsets: new Uint32Array(wordCount),
    lengths: new Uint8Array(wordCount),
    follows: new Uint8Array(wordCount),
    documentStarts: new Uint32Array(documentCount + 1),
  };
  // A phrase may have function words in it, as "bank of england" does, and a stopword may be a phrase.
  const joinPhrases = listedPhrases(stream, vocabulary, [...options.phrases, ...options.stopwords]);
  const stride = Math.ceil(documentCount / SAMPLE_DOCUMENTS);
  const sample = wordsOf(
    Array.from({ length: documentCount / stride }, (_, step) => corpus.partsOf(step * stride)).flat(),
  );
  const languages = new Languages(vocabulary.words, sample, options.languages);

  const allWords = Int32Array.from(vocabulary.words, (word, id) => (word ? id : DROP));
  const ownWords = allWords.map((id) => (stopwords.has(vocabulary.words[id]) ? DROP : id));
  const keptWords = new Set(options.keptWords);
  const listings = languages.ofWords.map((listing, word) =>
    listing && keptWords.has(vocabulary.words[word]) ? 0 : listing,
  );
  const idsByLanguages = new Map<number, Int32Array>();
  for (let document = 0; document < documentCount; document++) {
    const parts = corpus.partsOf(document);
    const set = languages.ofDocument(parts);
    const ids = idsByLanguages.get(set) ?? ownWords.map((id) => (listings[id] & set ? DROP : id));
    idsByLanguages.set(set, ids);
    const start = stream.documentStarts[document];
    const end = parts.reduce((at, part) => unpack(part, stream, at, joinPhrases ? allWords : ids), start);
    stream.documentStarts[document + 1] = joinPhrases
      ? mapWords(stream, start, joinPhrases(start, end, start), start, ids)
      : end;
  }
  const applied = [...idsByLanguages.keys()].reduce((a, b) => a | b, 0);
  const uses = new Map<number, number>();
  for (const word of sample) if (listings[word] & applied) uses.set(word, (uses.get(word) ?? 0) + 1);
  const builtIn = [...uses]
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => vocabulary.words[word])
    .filter(isMeaningful);
  return { stream, languages: languages.names, builtIn: builtIn.slice(0, STOPWORDS_LISTED) };
}

function respell(stream: WordStream, lemmaOf: Lemmatiser, options: Pick<Refinement, 'stopwords'>): void {
  const stopwords = stopwordsOf(options);
  const lemmas = new Vocabulary();
  const ids = Int32Array.from(stream.vocabulary.map(lemmaOf), (lemma) =>
    stopwords.has(lemma) ? DROP : lemmas.idOf(lemma),
  );
  rewriteDocuments(stream, (start, end, to) => mapWords(stream, start, end, to, ids));
  stream.vocabulary = lemmas.words;
}
