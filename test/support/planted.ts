// Corpora whose topics and eras are known, because they were put there.

import { seededIntegers } from '../../src/models/random';
import { folderWith } from './files';

export const THEMES = {
  early: { from: 1900, to: 1924, words: 'canal barge lock towpath horse wharf cargo toll mule basin'.split(' ') },
  middle: {
    from: 1938,
    to: 1962,
    words: 'radio valve antenna signal broadcast tuner studio wave dial static'.split(' '),
  },
  late: {
    from: 1975,
    to: 1999,
    words: 'computer software disk modem pixel keyboard memory cursor server byte'.split(' '),
  },
  constant: { from: 1900, to: 1999, words: 'bread flour oven yeast crust dough baker loaf rye crumb'.split(' ') },
};

/** Each document is mostly one theme, with some of the constant one and some stopwords. */
export function plantedDocuments(perTheme = 100, seed = 7) {
  const random = seededIntegers(seed);
  const wordOf = ({ words }) => words[random(words.length)];
  return Object.values(THEMES).flatMap((theme) =>
    Array.from({ length: perTheme }, () => ({
      year: theme.from + random(theme.to - theme.from + 1),
      text: Array.from({ length: 24 }, () => (random(8) ? wordOf(theme) : `the ${wordOf(THEMES.constant)}`)).join(' '),
    })),
  );
}

/** The layout with one document per line beside one timestamp per line. */
export function asLineFiles(documents) {
  return {
    'texts.txt': documents.map(({ text }) => `${text}\n`).join(''),
    'years.txt': documents.map(({ year }) => `${year}\n`).join(''),
  };
}

export const plantedFolder = (more = {}) => folderWith({ ...asLineFiles(plantedDocuments()), ...more });
