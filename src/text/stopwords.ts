import { ENGLISH_STOPWORDS } from './english-stopwords';
import { forEachRun, normalise } from './words';

/** The built-in stopwords, and those in the user's list, where `#` starts a comment. */
export function readStopwords(userList: string): Set<string> {
  const stopwords = new Set<string>();
  forEachRun(`${ENGLISH_STOPWORDS}\n${userList.replace(/#.*/g, '')}`, (spelling) => stopwords.add(normalise(spelling)));
  return stopwords;
}
