// The package, installed outside the checkout as a user would. Only its one dependency comes from the registry.

import { execSync } from 'node:child_process';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { workbook } from '../support/office';
import { THEMES, plantedDocuments } from '../support/planted';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const ROWS = plantedDocuments().map(({ year, text }) => [year, text]);
/** What `npm run` has set would point npm at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
);
const run = (cwd, command) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A workbook with some Chinese in it needs the files that are loaded on demand. */
const newProject = () =>
  folderWith({
    'package.json': '{ "type": "module" }',
    'papers/papers.xlsx': workbook({ Sheet: [['Year', 'Text'], ...ROWS, [1950, '图书馆研究']] }),
    'papers/topics.json': '{ "topics": 4, "threads": 2 }',
  });

function expectMainJob(project, bin) {
  const { topics } = JSON.parse(run(project, `${bin} fit papers --json`));
  const themeOf = ({ words }) => Object.keys(THEMES).find((theme) => THEMES[theme].words.includes(words[0]));
  expect(topics.map(themeOf).sort()).toEqual(Object.keys(THEMES).sort());
  for (const format of ['html', 'png']) run(project, `${bin} export papers --format ${format} --out out`);
  expect(readdirSync(join(project, 'out'))).toEqual(
    expect.arrayContaining(['report.topics.html', 'timeline.topics.png']),
  );
}

test("the tarball runs the command line and the example, and its declarations check a consumer's code", () => {
  const project = newProject();
  // It is built already, and the next test builds it afresh.
  const [{ filename, files }] = JSON.parse(
    run('.', `npm pack --ignore-scripts --json --pack-destination "${project}"`),
  );
  expect(files.filter(({ path }) => /\.map$|^(src|test|bench)\/|dist\/bench/.test(path))).toEqual([]);
  run(project, `${INSTALL} ./${filename}`);
  expectMainJob(project, 'npx --no topics-over-time');

  copyFileSync(join(project, 'node_modules/topics-over-time/examples/topics.mjs'), join(project, 'topics.mjs'));
  const output = run(project, 'node topics.mjs papers "The radio had a valve, a dial and an antenna."');
  expect(output).toContain('401 records, from 1900 to 1999');
  const [, id] = /Topic (\d): .*radio/.exec(output);
  expect(output).toMatch(new RegExp(`mostly topic ${id}, from about 19[45]\\d`));

  const consumer = `
    import { fit, infer, openRun, read, type Recipe } from 'topics-over-time';
    const recipe: Recipe = { model: 'lda', textColumns: [['a'], ['b']], timeWeight: 'auto', languages: ['English'] };
    export async function main(): Promise<[number, string, number | undefined]> {
      const { path } = await fit('papers', { ...recipe, onProgress: ({ fraction }) => fraction.toFixed() });
      const run = openRun(path);
      // @ts-expect-error
      await fit('papers', { model: 'other' });
      // @ts-expect-error
      run.topics[0].words[0].toFixed();
      return [(await read('papers')).tokens, run.topics[0].words[0], (await infer(run, { text: 'a' })).date?.year];
    }`;
  for (const name of ['esm.mts', 'common.cts']) writeFileSync(join(project, name), consumer);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(run(project, `node "${tsc}" --strict --noEmit --module nodenext --lib es2022 esm.mts common.cts`)).toBe('');
});

test('the last commit installs from a git URL', () => {
  const project = newProject();
  run(project, `${INSTALL} git+${pathToFileURL('.')}#${run('.', 'git rev-parse HEAD').trim()}`);
  expectMainJob(project, 'npx --no topics-over-time');
});
