// The built-in stopwords of each language. Most come from the `stopword` package. Where its list holds words of
// substance, as its German one has Mensch, Recht and Zeit, or is too short to be of use, the list here is our own.

import * as library from 'stopword';
import { normalise } from '../words';
import { CHINESE_STOPWORDS, JAPANESE_STOPWORDS } from './east-asian';
import { ENGLISH_STOPWORDS } from './english';
import { FRENCH_STOPWORDS, GERMAN_STOPWORDS, PORTUGUESE_STOPWORDS, SPANISH_STOPWORDS } from './european';

const words = (list: string) => list.trim().split(/\s+/);

/** At most 31, since a set of them is the bits of an integer. */
const LISTS: Record<string, string[]> = {
  English: words(ENGLISH_STOPWORDS),
  Chinese: words(CHINESE_STOPWORDS),
  Japanese: [...library.jpn, ...words(JAPANESE_STOPWORDS)],
  French: [...library.fra, ...words(FRENCH_STOPWORDS)],
  German: words(GERMAN_STOPWORDS),
  Spanish: words(SPANISH_STOPWORDS),
  Portuguese: [...library.por, ...words(PORTUGUESE_STOPWORDS)],
  Italian: library.ita,
  Dutch: library.nld,
  Swedish: library.swe,
  Danish: library.dan,
  Norwegian: library.nob,
  Polish: library.pol,
  Czech: library.ces,
  Turkish: library.tur,
  Indonesian: library.ind,
  Latin: library.lat,
  Russian: library.rus,
  Ukrainian: library.ukr,
  Greek: library.ell,
  Arabic: library.ara,
  Persian: library.fas,
  Hebrew: library.heb,
  Hindi: library.hin,
  Korean: library.kor,
  Thai: library.tha,
};

export const LANGUAGES = Object.keys(LISTS);

export function stopwordsOf(language: string): string[] {
  return LISTS[language].map(normalise);
}
