import { ENGLISH_STOPWORDS } from './english-stopwords';
import { forEachRun, normalise } from './words';

/** The built-in stopwords, and those in the user's list, where `#` starts a comment. */
export function readStopwords(userList: string): Set<string> {
  const usersWords = wordsIn(userList.replace(/#.*/g, ''));
  // The user's "us" stands for "US" too, since the built-in list has the pronoun already.
  return new Set([...wordsIn(ENGLISH_STOPWORDS), ...usersWords, ...usersWords.map((word) => word.toUpperCase())]);
}

function wordsIn(list: string): string[] {
  const words: string[] = [];
  forEachRun(list, (start, end) => words.push(normalise(list.slice(start, end))));
  return words;
}
