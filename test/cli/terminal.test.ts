import { expect, test } from 'vitest';
import { editTopic } from '../../src/store/curation';
import { readRun } from '../../src/store/run-file';
import { cli, json } from '../support/cli';
import { folderWith } from '../support/files';
import { plantedDocuments } from '../support/planted';

/** Clearing the screen in both spellings, setting the title, going back over the line, and turning the direction. */
const CONTROLS = '\x1b[2J\x9b2J\x1b]0;title\x07\r\b\x7f\u202e';
const NOT_TEXT = /(?!\n)[\p{Cc}\u202e]/u;

test.skipIf(process.platform === 'win32')('no document, file name or label can drive the terminal', () => {
  const rows = plantedDocuments(5).map(({ year, text }) => `${year},"${text} ${CONTROLS}"`);
  const table = [`year,"text${CONTROLS}"`, ...rows, `"soon${CONTROLS}",canal`].join('\n');
  const folder = folderWith({ [`a${CONTROLS}.csv`]: table, [`empty${CONTROLS}.txt`]: '' });
  const out = `.topics/run${CONTROLS}.topicmodel`;
  const { run } = json(folder, ['fit', '.', '--topics', '2', '--sweeps', '5', '--out', out]);
  editTopic(readRun(run), 1, { label: `Canals${CONTROLS}` });

  for (const args of [
    ['inspect', '.'],
    ['show', '.', '--metrics'],
    ['show', '.', '--json'],
    ['compare', '.', '.'],
    ['infer', '.', `a${CONTROLS}.csv`],
    ['export', '.', '--out', `out${CONTROLS}`],
    ['sweep', '.', '--topics', '2', '--seeds', '1', '--sweeps', '5', '--out', `sweep${CONTROLS}`],
    ['clean', '.'],
    ['show', `empty${CONTROLS}.txt`],
    ['fit', '.', `--${CONTROLS}.txt`],
  ]) {
    const { stdout, stderr } = cli(folder, args);
    expect(stdout + stderr, args[0]).toContain(']0;title');
    expect(stdout + stderr, args[0]).not.toMatch(NOT_TEXT);
  }
  expect(json(folder, 'show .').topics[0].label).toBe(`Canals${CONTROLS}`);
});
