// Each folder of formats/ is a workspace as that version of the run format saved it. They are never made again.

import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { infer } from '../../src/pipeline/infer';
import { readRun } from '../../src/store/run-file';
import { explorePlanted, exploreRefit, shownText, textIn } from '../support/exploring';
import { folderWith } from '../support/files';

const KEPT = resolve('test/store/formats');
const CANALS = 'canal barge lock towpath horse wharf cargo toll'.split(' ');
const labelled = ({ queries }) => queries.overview().topics.find(({ label }) => label === '运河');

test('the format that is written now has a kept workspace', async () => {
  const version = readFileSync((await explorePlanted()).path).readUInt32LE(8);
  expect(readdirSync(KEPT)).toContain(String(version));
});

describe.each(readdirSync(KEPT))('format %s', (version) => {
  test.each(['tot', 'lda', 'sgtm', 'ttf'])('a run of %s has its label and links, infers and refits', async (model) => {
    const folder = folderWith({});
    cpSync(join(KEPT, version), folder, { recursive: true });
    const path = join(folder, '.topics', `${model}.topicmodel`);
    const explorer = new Explorer(readRun(path));

    const { id, note, words } = labelled(explorer);
    expect(note).toBe('Before the railways');
    expect(words.slice(0, 8).map(({ word }) => word)).toEqual(expect.arrayContaining(CANALS));
    expect(explorer.queries.quality().measures.perplexity).toBeLessThan(16);
    expect((await explorer.status()).changes).toEqual([]);

    const [passage] = (await explorer.queries.passages(id, null, 0)).items;
    const [range] = (await explorer.locate(passage.document)).parts;
    expect(textIn(readFileSync(join(folder, 'papers.csv'), 'utf8'), range)).toContain(shownText(passage));

    const { topics, date } = await infer(explorer.index, { text: CANALS.join(' '), path: 'new.txt' });
    expect([topics[0].id, date.year]).toEqual([id, expect.closeTo(1910, -1)]);
    expect(labelled(await exploreRefit({ path })).id).toBe(id);
  });
});
