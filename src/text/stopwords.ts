import { ENGLISH_STOPWORDS } from './english-stopwords';
import { forEachRun, normalise } from './words';

/** The built-in stopwords, and those in the user's list, where `#` starts a comment. */
export function readStopwords(userList: string): Set<string> {
  const stopwords = new Set<string>();
  const text = `${ENGLISH_STOPWORDS}\n${userList.replace(/#.*/g, '')}`;
  forEachRun(text, (start, end) => stopwords.add(normalise(text.slice(start, end))));
  return stopwords;
}
