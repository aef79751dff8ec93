// What every model must do, and then what is each one's own.

import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MODEL_NAMES } from '../../src/models/catalogue';
import { exportRun } from '../../src/pipeline/exports/export';
import { fit } from '../../src/pipeline/fit';
import { infer } from '../../src/pipeline/infer';
import { summariseRun } from '../../src/pipeline/summary';
import { editTopic } from '../../src/store/curation';
import { readRun } from '../../src/store/run-file';
import { cli, json } from '../support/cli';
import { explore, explorePlanted, exploreRefit, idsOfThemes, isPlainJson, markedIn } from '../support/exploring';
import { folderWith } from '../support/files';
import { THEMES, asLineFiles, plantedDocuments } from '../support/planted';
import { plantedTopics, spelling } from '../support/token-corpus';

const newestIn = (folder) => Math.max(...readdirSync(folder).map((name) => statSync(`${folder}/${name}`).mtimeMs));
const EVERY_ERA = { ttf: { window: 'all' } };

describe.each(MODEL_NAMES)('%s', (model) => {
  const overrides = { model, ...EVERY_ERA[model] };

  test('finds the planted themes in their eras, and serves every view, export, refit and inference', async () => {
    const fitted = await explorePlanted({ 'stopwords.txt': '' }, { ...overrides, holdout: 0.1 });
    const { queries, explorer, run, path } = fitted;
    const ids = idsOfThemes(fitted);
    const summary = summariseRun(run);
    for (const [theme, { from, to }] of Object.entries(THEMES).slice(0, 3)) {
      expect(Math.abs(summary.topics[ids[theme] - 1].meanYear - (from + to + 1) / 2)).toBeLessThan(5);
    }
    expect(summary.metrics.perplexity).toBeLessThan(25);
    expect(summariseRun(readRun(path))).toEqual(summary);
    expect(markedIn((await queries.passages(ids.middle, null, 0)).items[0])).toContainEqual(
      expect.toBeOneOf(THEMES.middle.words),
    );
    isPlainJson([
      summary,
      queries.overview(),
      queries.quality(),
      queries.heatmap(),
      queries.word('radio'),
      queries.methods(),
    ]);
    isPlainJson([
      queries.topic(1, null),
      queries.topic(1, { from: 0, to: 3 }),
      queries.stopwords(),
      await queries.document(5),
    ]);
    for (const format of ['csv', 'json', 'html']) await exportRun(explorer, format, fitted.pathOf('out'));

    const { topics, date } = await infer(explorer.index, { text: THEMES.late.words.join(' '), path: '' });
    expect([topics[0].id, date.year]).toEqual([ids.late, expect.closeTo(1987, -1.3)]);
    fitted.rewrite('stopwords.txt', () => 'canal radio');
    expect(idsOfThemes(await exploreRefit(fitted))).toEqual(ids);

    editTopic(run, ids.early, { mergedInto: ids.late });
    const merged = queries.overview().topics.find(({ id }) => id === ids.late);
    expect(merged.words.map(({ word }) => word)).toEqual(expect.arrayContaining(['barge', 'modem']));
  });

  test('is the same on any number of threads, and reports its progress', async () => {
    const texts = plantedTopics({ topicCount: 11, documentCount: 2500 });
    const files = asLineFiles(
      texts.map(({ main, words }, at) => ({ year: 1950 + main + (at % 9), text: words.map(spelling).join(' ') })),
    );
    const stages = new Set();
    const modelOn = async (threads) => {
      const request = { overrides: { model, threads, topics: 12, sweeps: model === 'sgtm' ? 3 : 120 }, previews: true };
      const onProgress = ({ stage, preview }) => stages.add(preview ? `${preview.topics.length} topics` : stage);
      return JSON.stringify((await fit(folderWith(files), { ...request, onProgress })).run.model);
    };
    expect((await modelOn(1)) === (await modelOn(3))).toBe(true);
    expect([...stages]).toEqual(expect.arrayContaining(['reading', '12 topics', 'saving']));
  });

  test.each([
    ['one topic', plantedDocuments(5), { topics: 1 }],
    ['empty topics', plantedDocuments(2), { topics: 60 }],
    ['documents of one word', plantedDocuments(5).map(({ year, text }) => ({ year, text: text.split(' ').pop() })), {}],
    ['one word in all', [1900, 1910, 1920].map((year) => ({ year, text: 'canal '.repeat(year - 1898) })), {}],
    ['one date', plantedDocuments(5).map(({ text }) => ({ year: 1900, text })), {}],
  ])('gives no NaN with %s', async (_, documents, more) => {
    for (const holdout of [0, 0.3]) {
      const { run, queries } = await explore(asLineFiles(documents), { model, sweeps: 20, holdout, ...more });
      isPlainJson([
        summariseRun(run),
        queries.quality(),
        queries.overview(),
        queries.topic(1, null),
        queries.word('canal'),
      ]);
      expect([...(run.model.wordWeights ?? [])].every(Number.isFinite)).toBe(true);
    }
  });
});

test('one sweep fits all the models', () => {
  const folder = folderWith(asLineFiles(plantedDocuments()));
  const { points, failed } = json(
    folder,
    `sweep . --model ${MODEL_NAMES} --topics 4 --seeds 2 --sweeps 10 --window all`,
  );
  expect([points.map(({ model, runs }) => `${model} ${runs.length}`), failed]).toEqual([
    MODEL_NAMES.map((model) => `${model} 2`),
    [],
  ]);
});

describe('skip-gram topics', () => {
  const themeOf = (word) => Object.keys(THEMES).find((theme) => THEMES[theme].words.includes(word));

  test.each(['sppmi', 'sgns', 'glove'])(
    '%s vectors put a theme near its topic, and its words near each other',
    async (vectors) => {
      const fitted = await explorePlanted({}, { model: 'sgtm', vectors });
      const { words } = fitted.queries.topic(idsOfThemes(fitted).middle, null);
      const closest = words.toSorted((a, b) => b.cosine - a.cosine).slice(0, 10);
      expect(closest.filter(({ word }) => themeOf(word) === 'middle').length).toBeGreaterThanOrEqual(9);
      const nearest = fitted.queries.word('modem').nearest.slice(0, 9);
      expect(nearest.filter(({ word }) => themeOf(word) === 'late').length).toBeGreaterThanOrEqual(8);
    },
  );

  test('vectors are trained once for the same tokens, and again for others', async () => {
    const folder = folderWith(asLineFiles(plantedDocuments()));
    const modelOf = async () => (await fit(folder, { overrides: { model: 'sgtm', topics: 4 } })).run.model;
    const first = await modelOf();
    const written = newestIn(`${folder}/.topics/cache`);
    expect([await modelOf(), newestIn(`${folder}/.topics/cache`)]).toEqual([first, written]);
    writeFileSync(`${folder}/stopwords.txt`, 'canal');
    expect((await modelOf()).embedding.words).toHaveLength(39 * 39);
  });

  /** Each theme along an axis of its own. */
  const vectorLines = (spell = (word) => word) =>
    Object.values(THEMES).flatMap(({ words }, theme) =>
      words.map(
        (word, at) => `${spell(word)} ${[0, 1, 2, 3].map((axis) => Number(axis === theme)).join(' ')} ${at / 100}`,
      ),
    );

  test.each([
    ['GloVe', ['the 0 0 0 0 1', '. . . 1 1 1 1 1', ...vectorLines()].join('\n')],
    [
      'word2vec, saved on Windows',
      `\ufeff${['41 5', '</s> 0 0 0 0 1 ', ...vectorLines((word) => word.toUpperCase()), ''].join(' \r\n')}`,
    ],
    ['R, with quotes', vectorLines((word) => `"${word}"`).join('\n')],
    [
      'a file that lacks a word',
      vectorLines()
        .filter((line) => !line.startsWith('modem'))
        .join('\n'),
    ],
  ])('vectors are read from %s, which is no document', async (_, text) => {
    const { run, queries } = await explorePlanted({
      'my vectors.txt': text,
      'topics.json': '{ "model": "sgtm", "vectorFile": "my vectors.txt" }',
    });
    expect([run.model.embedding.dimensions, run.corpus.problems]).toEqual([5, []]);
    expect(Object.keys(idsOfThemes({ queries })).sort()).toEqual(Object.keys(THEMES).sort());
    expect(
      queries
        .word('modem')
        .nearest.slice(0, 9)
        .map(({ word }) => themeOf(word)),
    ).toEqual(Array(9).fill('late'));
  });

  test.each([
    ['canal 1 2 3\nbarge 1 2', 'line 2: expected a word and 3 numbers'],
    ['2 3\ncanal \u0001\u0002\u0003', 'line 2: expected a word and its numbers'],
    ['canal 1,5 2,5', 'line 1'],
    ['canal 1 2 3', 'too few'],
    ['', 'no vectors'],
    ['canal,1,2', 'with spaces between'],
  ])('a bad file of vectors is refused: %j', (text, message) => {
    const folder = folderWith({ ...asLineFiles(plantedDocuments()), 'v.vec': text });
    expect(cli(folder, 'fit . --model sgtm --vector-file v.vec')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('time-weighted LDA', () => {
  test('with all weights 1, no guides and no window, it is LDA', async () => {
    const plain = await explorePlanted(
      {},
      { model: 'ttf', window: 'all', forgetting: false, featureShare: 1, lexiconWords: 0, sweeps: 80 },
    );
    const lda = await explorePlanted({}, { model: 'lda', sweeps: 80 });
    expect([plain.run.model.topics, plain.run.model.alpha]).toEqual([lda.run.model.topics, lda.run.model.alpha]);
    expect(plain.queries.quality()).toEqual(lda.queries.quality());
  });

  const DAY = 86_400_000;
  test.each([
    ['days', (age) => new Date(Date.UTC(2021, 5, 30) - age * DAY).toISOString().slice(0, 10)],
    ['months', (age) => new Date(Date.UTC(2021, 5 - age)).toISOString().slice(0, 7)],
    ['years', (age) => 2021 - age],
    ['steps', (age) => ((100 - age) / 10).toFixed(1)],
  ])('a small recent theme ranks above a large old one, dated in %s', async (unit, dateAt) => {
    const planted = plantedDocuments(300);
    const old = planted.slice(0, 300).map(({ text }, at) => ({ text, year: dateAt(8 + (at % 40)) }));
    const recent = planted.slice(600, 640).map(({ text }, at) => ({ text, year: dateAt(at % 4) }));
    const [ttf, lda] = await Promise.all(
      ['ttf', 'lda'].map((model) => explore(asLineFiles([...old, ...recent]), { model, topics: 2 })),
    );
    const leading = (fitted, key) => fitted.queries.overview().topics.reduce((a, b) => (b[key] > a[key] ? b : a)).id;
    expect([leading(ttf, 'heat'), leading(lda, 'share')]).toEqual([idsOfThemes(ttf).late, idsOfThemes(lda).early]);

    const { recency, topics } = ttf.queries.overview();
    expect(`${recency.unit}s`).toBe(unit);
    expect(recency.outside).toBe(old.filter((_, at) => 9 + (at % 40) > recency.window).length);
    expect(topics[idsOfThemes(ttf).early - 1].flaw).toEqual({ kind: 'faded' });
    expect(cli(ttf.run.root, 'show .').stdout.split('\n')[1]).toMatch(/modem/);
  });

  /** An old theme, and a recent one in a seventh of the documents. Both have the constant theme's words too. */
  function oldAndRecent(count) {
    const planted = plantedDocuments(count);
    return planted
      .slice(0, count)
      .map(({ text }, at) =>
        at % 7 ? { text, year: 1990 + (at % 30) } : { text: planted[2 * count + at].text, year: 2020 + (at % 2) },
      );
  }
  const hottest = ({ queries }) => queries.overview().topics.reduce((a, b) => (b.heat > a.heat ? b : a));

  test.each([150, 400])(
    'with %d documents and default settings, the recent theme is hot and has no past',
    async (count) => {
      const { words, trend } = hottest(await explore(asLineFiles(oldAndRecent(count)), { model: 'ttf' }));
      expect([THEMES.late.words.includes(words[0].word), Number(trend.mean) >= 2019]).toEqual([true, true]);
    },
  );

  test('a mistyped year does not become the present', async () => {
    const documents = oldAndRecent(400);
    const fitted = await explore(asLineFiles([...documents, { ...documents[1], year: 2062 }]), {
      model: 'ttf',
      topics: 2,
      window: '2 years',
    });
    expect(hottest(fitted)).toMatchObject({ id: idsOfThemes(fitted).late, heat: expect.closeTo(1, 1) });
    expect(fitted.run.fit.notes).toEqual([expect.stringContaining('mistyped')]);
  });

  test('no topic is kept for faded words where none have faded', async () => {
    const documents = plantedDocuments().map(({ text }, at) => ({ text, year: 2000 + (at % 10) }));
    const fitted = await explore(asLineFiles(documents), { model: 'ttf', topics: 4, window: '5 years' });
    expect([fitted.run.model.recency.faded, Object.keys(idsOfThemes(fitted)).length]).toEqual([null, 4]);
  });

  test('forgetting alone makes the recent theme hotter than its share', async () => {
    const fitted = await explorePlanted({}, { model: 'ttf', window: 'all' });
    const heats = ['early', 'middle', 'late'].map(
      (theme) => fitted.queries.overview().topics[idsOfThemes(fitted)[theme] - 1].heat,
    );
    // The curve's means over the ages 76 to 100, 38 to 62 and 1 to 25.
    expect([heats[1] / heats[0], heats[2] / heats[0]]).toEqual(
      [34.8 / 30.9, 55.5 / 30.9].map((ratio) => expect.closeTo(ratio, 0.4)),
    );
  });

  test.each([1, 2, 3])('guide words decide which topic is which, with seed %d', async (seed) => {
    const guideWords = [['Modem', 'zeppelin'], [], ['canal', 'mule']];
    const fitted = await explorePlanted({}, { model: 'ttf', window: 'all', guideWords, seed });
    expect(idsOfThemes(fitted)).toMatchObject({ late: 1, early: 3 });
    expect(fitted.run.fit.notes).toEqual([expect.stringMatching(/guide words.*: zeppelin\./)]);
  });
});
