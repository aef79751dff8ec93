import { expect, test } from 'vitest';
import { openProject } from '../../src/pipeline/project';
import { folderWith } from '../support/files';

test.each([
  ['topcs', 'topics'],
  ['numTopics', 'topics'],
  ['stop_words', 'stopwords'],
  ['textColumn', 'textColumns'],
  ['date-column', 'dateColumns'],
  ['lemmatize', 'lemmatise'],
  ['Seed', 'seed'],
  ['source', 'sources'],
  ['vectorsFile', 'vectorFile'],
  ['language', 'languages'],
])('the misspelt key %s is told of %s', (typed, key) => {
  const folder = folderWith({ 'topics.json': JSON.stringify({ [typed]: 1 }) });
  expect(() => openProject(folder)).toThrow(`topics.json: Unrecognized key: "${typed}". The nearest is "${key}".`);
});
