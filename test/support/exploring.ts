// Fitting a few files, and reading what the explorer says of them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { fit, refit } from '../../src/pipeline/fit';
import { folderWith } from './files';
import { THEMES, asLineFiles, plantedDocuments } from './planted';

export const WHOLE_FILE = { start: { line: 1, column: 1 }, end: { line: 1e9, column: 1 } };

function opened({ path, run }) {
  const explorer = new Explorer(run);
  const pathOf = (name) => join(run.root, name);
  return {
    path,
    run,
    explorer,
    queries: explorer.queries,
    pathOf,
    rewrite: (name, change) => writeFileSync(pathOf(name), change(readFileSync(pathOf(name), 'utf8'))),
  };
}

export async function explore(files, overrides = {}) {
  return opened(await fit(folderWith(files), { overrides: { threads: 1, ...overrides } }));
}

export function explorePlanted(more = {}, overrides = {}) {
  return explore({ ...asLineFiles(plantedDocuments()), ...more }, { topics: 4, ...overrides });
}

export async function exploreRefit({ path }, overrides = {}) {
  return opened(await refit(path, { overrides: { threads: 1, ...overrides } }));
}

/** Each planted theme's topic id, going by the topic's first word. */
export function idsOfThemes({ queries }) {
  const themeOf = (word) => Object.keys(THEMES).find((theme) => THEMES[theme].words.includes(word));
  return Object.fromEntries(queries.overview().topics.map(({ id, words }) => [themeOf(words[0]?.word), id]));
}

export async function allPages(pageAt) {
  const all = [];
  for (let page = 0, items; (items = (await pageAt(page)).items).length > 0; page++) all.push(...items);
  return all;
}

/** NaN and Infinity do not survive it. */
export const isPlainJson = (value) => expect(JSON.parse(JSON.stringify(value))).toEqual(value);

export const markedIn = ({ parts }) => parts.flat().flatMap((piece) => piece.text ?? []);

export const shownText = ({ parts }) =>
  parts?.map((pieces) => pieces.map((piece) => piece.text ?? piece).join('')).join('\n') ?? null;

/** What an editor would select. */
export function textIn(text, { start, end }) {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const offsetOf = ({ line, column }) => lines.slice(0, line - 1).join('').length + column - 1;
  return text.slice(offsetOf(start), offsetOf(end));
}
