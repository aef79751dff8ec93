import { expect, test } from 'vitest';
import { seededIntegers } from '../../src/models/random';
import { compareRuns } from '../../src/pipeline/explorer/correspondence';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { summariseRun } from '../../src/pipeline/summary';
import { editTopic } from '../../src/store/curation';
import { explore, explorePlanted, exploreRefit, idsOfThemes, isPlainJson } from '../support/exploring';
import { asLineFiles, plantedDocuments } from '../support/planted';
import { spelling } from '../support/token-corpus';

test('held-out figures are those that the planted corpus allows', async () => {
  const { run, queries } = await explorePlanted({}, { holdout: 0.25 });
  const { metrics, heldOutDocuments, corpus } = summariseRun(run);
  expect([heldOutDocuments, corpus.documents]).toEqual([100, 400]);
  // Three documents in four have seven words in eight from ten, and the rest from ten others.
  expect(metrics.perplexity).toSatisfy((value) => value > 13 && value < 15);
  // Dates are even over 25 years in three themes and over 100 in the fourth, so the least mean error is 10.9.
  expect(metrics.inferredDateErrorYears).toSatisfy((years) => years > 9 && years < 14);
  // A flat curve's highest point may be at an end, which makes it 17.2.
  expect(metrics.dateErrorYears).toSatisfy((years) => years > 9 && years < 20);
  expect(metrics.medianDateErrorYears).toSatisfy((years) => years > 24 && years < 30);
  expect(metrics).toMatchObject({ distinctWords: 1, exclusivity: expect.toSatisfy((value) => value > 0.9) });
  expect(queries.overview().topics.map(({ flaw }) => flaw)).toEqual([null, null, null, null]);
});

test('held-out text teaches the model nothing, and is still shown with topics', async () => {
  const marked = plantedDocuments().map(({ year, text }, at) => ({ year, text: `${text} ${spelling(at)}` }));
  const { run, queries, explorer } = await explore(asLineFiles(marked), { topics: 4, holdout: 0.1 });
  const held = [...run.heldOut.keys()].filter((document) => run.heldOut[document]);
  const learned = (document) => explorer.index.counts().ofWords[explorer.index.wordIds().get(spelling(document))];
  expect(marked.map((_, document) => learned(document))).toEqual([...run.heldOut].map((side) => 1 - side));
  expect((await queries.document(held[0])).mixture[0].id).toBe(idsOfThemes({ queries }).early);
  isPlainJson([queries.word(spelling(held[0])), queries.stopwords(), queries.quality(), queries.overview()]);
});

test('the split is the same for every seed and model, and through a refit', async () => {
  const fitted = await explorePlanted({ 'stopwords.txt': '' }, { holdout: 0.1 });
  const other = await explorePlanted({}, { holdout: 0.1, seed: 5, model: 'lda', topics: 2 });
  fitted.rewrite('stopwords.txt', () => 'canal');
  const refitted = await exploreRefit(fitted);
  expect([[...other.run.heldOut], [...refitted.run.heldOut]]).toEqual([
    [...fitted.run.heldOut],
    [...fitted.run.heldOut],
  ]);
  expect(idsOfThemes(refitted)).toEqual(idsOfThemes(fitted));
});

test('when the corpus grows, a refit holds out nothing that the model has learned from', async () => {
  const fitted = await explorePlanted({}, { holdout: 0.1 });
  for (const [name, more] of Object.entries(asLineFiles(plantedDocuments(10, 3))))
    fitted.rewrite(name, (text) => text + more);
  const { heldOut } = (await exploreRefit(fitted)).run;
  expect([...heldOut.subarray(0, 400)]).toEqual([...fitted.run.heldOut]);
  expect(heldOut.subarray(400).filter(Boolean)).toHaveLength(4);
});

test('one record cannot be split', async () => {
  const files = { '1900.txt': `${'The canal barge met the mule. '.repeat(200)}\n\n` };
  await expect(explore(files, { holdout: 0.5 })).rejects.toThrow('only one record');
});

test('junk, duplicates and empty topics are pointed out, and merging a duplicate settles it', async () => {
  const random = seededIntegers(1);
  const noise = () => Array.from({ length: 4 }, () => spelling(random(30))).join(' ');
  const documents = plantedDocuments().map(({ year, text }) => ({ year, text: `${text} ${noise()}` }));
  const { run } = await explore(asLineFiles(documents), { topics: 7, sweeps: 1 });
  // Topic 1 has a third of topic 2's theme, 3 has the noise, and 7 has nothing.
  const { words, vocabulary, documentStarts } = run.corpus.tokens;
  run.model.topics = run.model.topics.map((_, token) => {
    const document = documentStarts.findLastIndex((start) => start <= token);
    if (/^w[^h]?[^a]a$/.test(vocabulary[words[token]])) return 2;
    return document < 100 ? Number(document >= 33) : 2 + Math.floor(document / 100);
  });
  const flaws = () =>
    new Explorer(run).queries
      .overview()
      .topics.map(({ id, flaw }) => [id, flaw])
      .filter(([, flaw]) => flaw);
  expect(flaws()).toEqual([
    [1, { kind: 'duplicate', of: 2 }],
    [3, { kind: 'junk' }],
    [7, { kind: 'tiny' }],
  ]);
  editTopic(run, 1, { mergedInto: 2 });
  expect(flaws().map(([id]) => id)).toEqual([3, 7]);
  editTopic(run, 3, { label: 'Noise' });
  expect(flaws().map(([id]) => id)).toEqual([7]);
});

test('comparing runs follows themes from one corpus to another, under their labels', async () => {
  const before = await explore(asLineFiles(plantedDocuments().slice(100)), { topics: 3 });
  const after = await explore(asLineFiles(plantedDocuments().filter((_, at) => at < 100 || at >= 200)), {
    topics: 3,
    seed: 2,
  });
  const [old, now] = [before, after].map(idsOfThemes);
  editTopic(before.run, old.late, { label: 'Computers' });
  const { changes } = compareRuns(before.explorer.index, after.explorer.index);
  expect(changes).toHaveLength(4);
  expect(changes).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        fate: 'stayed',
        from: [expect.objectContaining({ label: 'Computers' })],
        to: [expect.objectContaining({ id: now.late })],
      }),
      expect.objectContaining({ fate: 'vanished', from: [expect.objectContaining({ id: old.middle })] }),
      expect.objectContaining({ fate: 'new', to: [expect.objectContaining({ id: now.early })] }),
    ]),
  );
});
