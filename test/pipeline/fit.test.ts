import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { fit, refit } from '../../src/pipeline/fit';
import { summariseRun } from '../../src/pipeline/summary';
import { readRun } from '../../src/store/run-file';
import { markedIn, shownText } from '../support/exploring';
import { folderWith } from '../support/files';
import { THEMES, asLineFiles, plantedDocuments } from '../support/planted';

const fitPlanted = (overrides = {}, documents = plantedDocuments()) =>
  fit(folderWith(asLineFiles(documents)), { overrides: { topics: 4, ...overrides } });

/** The topic whose ten words are exactly the theme's. */
function topicOf(run, theme) {
  const topic = summariseRun(run).topics.find(({ words }) => words.every((word) => THEMES[theme].words.includes(word)));
  expect(topic, `the ${theme} topic`).toBeDefined();
  return topic;
}

describe('planted topics', () => {
  test.each([{}, { seed: 0 }, { model: 'lda' }])(
    'are found with their curves the right way round: %j',
    async (overrides) => {
      const { run } = await fitPlanted(overrides);
      for (const [theme, { from, to }] of Object.entries(THEMES)) {
        const {
          meanYear,
          beta: [a, b],
        } = topicOf(run, theme);
        const deviation = 100 * Math.sqrt((a * b) / (a + b) ** 2 / (a + b + 1));
        expect(Math.abs(meanYear - (from + to + 1) / 2)).toBeLessThan(4);
        expect(1900 + (100 * a) / (a + b)).toBeCloseTo(meanYear, 6);
        expect(Math.abs(deviation - (to + 1 - from) / Math.sqrt(12))).toBeLessThan(3);
      }
    },
  );

  test('dates tell apart two eras that share most of their words', async () => {
    const documents = plantedDocuments(300)
      .filter((_, index) => index < 300 || (index >= 600 && index < 900))
      .map(({ year, text }) => ({ year, text: text.split(' ').slice(0, 1).join(' ') + ' report report' }));
    const gap = async (overrides) => {
      const [first, second] = summariseRun((await fitPlanted({ topics: 2, ...overrides }, documents)).run).topics;
      return Math.abs(first.meanYear - second.meanYear);
    };
    expect(await gap({})).toBeGreaterThan(70);
    expect(await gap({ model: 'lda' })).toBeLessThan(50);
  });

  test('years with no text are empty bins on a true calendar', async () => {
    const { run } = await fitPlanted(
      {},
      plantedDocuments().filter(({ year }) => year < 1920 || year >= 1970),
    );
    const { timeline, topics } = new Explorer(run).queries.overview();
    const tokensIn = (bin) => topics.reduce((sum, { trend }) => sum + trend.observed[bin].tokens, 0);
    const empty = timeline.bins.filter((_, bin) => tokensIn(bin) === 0);
    expect([empty[0].start, empty.at(-1).end, empty.length]).toEqual([1920, 1970, 25]);
    expect(timeline.bins.reduce((sum, _, bin) => sum + tokensIn(bin), 0)).toBe(run.corpus.tokens.words.length);
    expect(Math.abs(topicOf(run, 'late').meanYear - 1987.5)).toBeLessThan(4);
  });

  test('more topics than there is use for still give a view with only finite numbers', async () => {
    const { run } = await fitPlanted({ topics: 60, timeWeight: 1 }, plantedDocuments(2));
    const shown = { overview: new Explorer(run).queries.overview(), summary: summariseRun(run) };
    expect(shown.summary.topics.some(({ share }) => share === 0)).toBe(true);
    expect(JSON.parse(JSON.stringify(shown))).toEqual(shown);
  });
});

test.each([
  ['no dates', { 'a.txt': 'canal barge', 'b.txt': 'radio valve' }, /No dates were found.*fitted as LDA/, null],
  [
    'one date',
    { 'a 1990.txt': 'canal barge', 'b 1990.txt': 'radio valve' },
    /same date.*fitted as LDA/,
    expect.closeTo(1990.5),
  ],
])('a corpus with %s is fitted as LDA, and says so', async (_, files, note, meanYear) => {
  const { run } = await fit(folderWith(files));
  expect(summariseRun(run)).toMatchObject({
    model: 'lda',
    timeWeight: 0,
    notes: [expect.stringMatching(note)],
    topics: [{ meanYear }, { meanYear }],
  });
  expect(new Explorer(run).queries.overview().timeline).toBeNull();
});

describe('a refit', () => {
  const idsOf = (run) =>
    summariseRun(run).topics.map(({ words }) =>
      Object.keys(THEMES).find((theme) => THEMES[theme].words.includes(words[0])),
    );

  test('keeps the ids as stopwords come and go, and as documents are added', async () => {
    let saved = await fitPlanted({ seed: 5 });
    const ids = idsOf(saved.run);
    const { root } = saved.run;
    const refitAfter = async (change) => {
      change();
      const earlier = saved.path;
      saved = await refit(earlier);
      expect(idsOf(saved.run)).toEqual(ids);
      expect(saved.run.fit).toMatchObject({ earlier: `.topics/${basename(earlier)}`, notes: [] });
      return summariseRun(saved.run).topics.flatMap(({ words }) => words);
    };
    expect(await refitAfter(() => writeFileSync(join(root, 'stopwords.txt'), 'canal radio'))).not.toContain('canal');
    expect(await refitAfter(() => writeFileSync(join(root, 'stopwords.txt'), ''))).toContain('canal');
    await refitAfter(() => {
      const files = asLineFiles([...plantedDocuments(20, 8), ...plantedDocuments()]);
      for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
    });
    expect(saved.run.corpus.records).toBe(480);
  });

  test("keeps the command line's settings until the recipe is edited", async () => {
    const folder = folderWith({ ...asLineFiles(plantedDocuments()), 'topics.json': '{ "topics": 6 }' });
    const first = await fit(folder, { overrides: { topics: 4, sweeps: 15 } });
    const second = await refit(first.path);
    expect(second.run.settings.topics).toBe(4);
    expect(second.run.fit.sweeps).toBeGreaterThan(15);

    writeFileSync(join(folder, 'topics.json'), '{ "topics": 5 }');
    const { run } = await refit(second.path);
    expect(run).toMatchObject({
      settings: { topics: 5 },
      fit: { changes: null, notes: [expect.stringMatching(/afresh/)] },
    });
  });

  test('starts afresh when the text is another one', async () => {
    const { path, run } = await fitPlanted();
    writeFileSync(join(run.root, 'texts.txt'), readFileSync(join(run.root, 'texts.txt'), 'utf8').replaceAll(' ', 'x '));
    expect((await refit(path)).run.fit.notes).toEqual([expect.stringMatching(/Most of the text is new/)]);
  });
});

describe('links to the sources', () => {
  test('lead to lines about the topic, also after the folder has moved', async () => {
    const original = await fitPlanted();
    const moved = folderWith({});
    cpSync(original.run.root, moved, { recursive: true });
    rmSync(original.run.root, { recursive: true });
    const run = readRun(join(moved, '.topics', basename(original.path)));
    const lines = readFileSync(join(moved, 'texts.txt'), 'utf8').split('\n');

    const { id, sources } = topicOf(run, 'late');
    const explorer = new Explorer(run);
    const [passage] = (await explorer.queries.passages(id, null, 0)).items;
    const line = lines[sources[0].line - 1];
    expect(shownText(passage)).toBe(line);
    const unmarked = passage.parts[0].filter((piece) => typeof piece === 'string');
    expect(markedIn(passage).filter((word) => THEMES.late.words.includes(word)).length).toBeGreaterThan(20);
    expect(unmarked.join('')).toMatch(/^( |the)+$/);
    expect(await explorer.locate(passage.document)).toMatchObject({
      root: moved,
      path: 'texts.txt',
      parts: [{ start: { line: sources[0].line, column: 1 }, end: { line: sources[0].line, column: line.length + 1 } }],
    });
  });
});
