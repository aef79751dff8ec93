// From all the words of a corpus to the tokens that the model sees.

import { loadLemmatiser } from './lemmas';
import { unpack, wordsOf, type PackedPart } from './packed-words';
import { joinLearnedPhrases, listedPhrases } from './phrases';
import { frequencies, prune, type Bounds } from './prune';
import { Languages } from './stopwords/languages';
import { DROP, Vocabulary, mapWords, rewriteDocuments, type WordStream } from './tokens';
import { isMeaningful } from './words';

/** Enough to tell a corpus's main language. */
const SAMPLE_DOCUMENTS = 500;
const STOPWORDS_LISTED = 120;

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
  // The user's "us" stands for "US" too, since the built-in list has the pronoun already.
  const stopwords = new Set(options.stopwords.flatMap((word) => [word, word.toUpperCase()]));
  const { stream, ...found } = unpackWithoutStopwords(corpus, stopwords, options);
  if (options.learnPhrases) {
    joinLearnedPhrases(stream);
    joinLearnedPhrases(stream);
  }
  if (options.lemmatise) await lemmatise(stream, stopwords);
  return { ...prune(stream, options), ...found };
}

/** One document at a time, so that the half of a corpus that is stopwords never takes up memory. */
function unpackWithoutStopwords(corpus: PackedCorpus, stopwords: Set<string>, options: Refinement) {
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

async function lemmatise(stream: WordStream, stopwords: ReadonlySet<string>): Promise<void> {
  // The vocabulary may have words of files that have since gone.
  const lemmaOf = await loadLemmatiser(new Set(frequencies(stream).used.map((word) => stream.vocabulary[word])));
  const lemmas = new Vocabulary();
  const ids = Int32Array.from(stream.vocabulary.map(lemmaOf), (lemma) =>
    stopwords.has(lemma) ? DROP : lemmas.idOf(lemma),
  );
  rewriteDocuments(stream, (start, end, to) => mapWords(stream, start, end, to, ids));
  stream.vocabulary = lemmas.words;
}
