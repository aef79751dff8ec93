// Whose built-in stopwords apply to which document. German's "war" and French's "car" are words of substance in
// English, so among languages in Latin letters the text has to show which it is in. The others' lists can do no harm.

import { wordsOf, type PackedPart } from '../packed-words';
import { simplified } from '../simplified';
import { LANGUAGES, stopwordsOf } from './lists';

const ENGLISH = LANGUAGES.indexOf('English');
/** To be taken for the corpus's own in place of English, a language's list must cover this much of its text. */
const MIN_COVERAGE = 0.1;
/** A document is also in another language if that one's own stopwords are this many, and this share of its words. */
const MIN_FOREIGN_WORDS = 3;
const MIN_FOREIGN_SHARE = 0.05;
/** Most documents show by so few of their words that they are in the main language. */
const WORDS_AT_A_GLANCE = 50;
const MIN_SHARE_TO_NAME = 0.01;

const bitOf = (language: number) => 1 << language;
const isLatin = (word: string) => /^\p{sc=Latin}/u.test(word);

/** A set of languages is an integer, with a bit for each in the order of LANGUAGES. */
export class Languages {
  /** For each word, the languages that list it. */
  readonly ofWords: Int32Array;
  private readonly latin: number;
  private readonly main: number;
  /** 1 for a stopword that the main language does not have. */
  private readonly isForeign: Uint8Array;
  private readonly documentsIn = new Uint32Array(LANGUAGES.length);
  private documentCount = 0;

  /** `sample` is tokens from all through the corpus. `named` are the user's choice, if there is one. */
  constructor(
    vocabulary: string[],
    sample: number[],
    private readonly named?: string[],
  ) {
    const lists = LANGUAGES.map(stopwordsOf);
    this.latin = setOf(LANGUAGES.filter((_, language) => isLatin(lists[language][0])));
    const bits = new Map<string, number>();
    lists.forEach((list, language) => {
      // A lone letter is a word in too many languages to tell them apart, and is dropped anyway.
      const own = list.filter((word) => !isLatin(word) || (word.length > 1 && this.latin & bitOf(language)));
      for (const word of own) bits.set(word, (bits.get(word) ?? 0) | bitOf(language));
    });
    this.ofWords = Int32Array.from(vocabulary, (word) => bits.get(word) ?? bits.get(simplified(word)) ?? 0);
    this.main = this.mainLanguage(sample);
    this.isForeign = Uint8Array.from(this.ofWords, (languages) =>
      Number(languages !== 0 && !(languages & bitOf(this.main))),
    );
  }

  /** The languages of the documents so far, the commonest first. */
  get names(): string[] {
    const { documentsIn } = this;
    const met = [...documentsIn.keys()].filter(
      (language) => documentsIn[language] > MIN_SHARE_TO_NAME * this.documentCount,
    );
    return this.named ?? met.sort((a, b) => documentsIn[b] - documentsIn[a]).map((language) => LANGUAGES[language]);
  }

  /** The languages whose stopwords a document is to lose. */
  ofDocument(parts: PackedPart[]): number {
    if (this.named) return setOf(this.named);
    const { isForeign, ofWords, main, latin } = this;
    let glanced = 0;
    let foreign = 0;
    let listed = 0;
    for (const { packed, idOf, first, count } of parts) {
      for (
        let entry = first, step = Math.ceil(count / WORDS_AT_A_GLANCE);
        entry < first + count;
        entry += step, glanced++
      ) {
        const word = idOf[packed.ids[entry]];
        foreign += isForeign[word];
        listed |= ofWords[word];
      }
    }
    const language =
      foreign > MIN_FOREIGN_SHARE * glanced
        ? this.likeliest(new Set(wordsOf(parts).filter((word) => ofWords[word])))
        : main;
    this.documentCount++;
    if (listed & bitOf(language)) this.documentsIn[language]++;
    return ~latin | bitOf(main) | bitOf(language);
  }

  private likeliest(words: Set<number>): number {
    const hits = new Uint32Array(LANGUAGES.length);
    let ownHits = 0;
    for (const word of words) {
      if (this.isForeign[word]) addTo(hits, this.ofWords[word]);
      else if (this.ofWords[word]) ownHits++;
    }
    const other = highest(hits, -1);
    return hits[other] >= (this.latin & bitOf(other) ? MIN_FOREIGN_WORDS : 1) && hits[other] > ownHits / 2
      ? other
      : this.main;
  }

  private mainLanguage(sample: number[]): number {
    const [covered, different] = [new Uint32Array(LANGUAGES.length), new Uint32Array(LANGUAGES.length)];
    for (const word of sample) addTo(covered, this.ofWords[word]);
    for (const word of new Set(sample)) addTo(different, this.ofWords[word]);
    const best = highest(covered, this.latin);
    const isClear = covered[best] > MIN_COVERAGE * sample.length;
    return isClear && different[best] >= MIN_FOREIGN_WORDS ? best : ENGLISH;
  }
}

function setOf(names: string[]): number {
  return names.reduce((set, name) => set | bitOf(LANGUAGES.indexOf(name)), 0);
}

function addTo(tallies: Uint32Array, languages: number): void {
  for (let rest = languages; rest !== 0; rest &= rest - 1) tallies[31 - Math.clz32(rest & -rest)]++;
}

/** Of a set of languages, the first with the highest tally. */
function highest(tallies: Uint32Array, languages: number): number {
  let best = ENGLISH;
  for (let language = 0; language < tallies.length; language++) {
    if (languages & bitOf(language) && tallies[language] > tallies[best]) best = language;
  }
  return best;
}
