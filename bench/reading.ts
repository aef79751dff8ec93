// Reading and tokenizing a folder of text files, beside MALLET's import-dir. Each time is a whole process's.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { RUNS_FOLDER } from '../src/workspace-names';
import { MALLET } from './mallet';
import { median } from './trial';

const REPORT_MEMORY = 'process.on("exit", () => console.error("RSS", process.resourceUsage().maxRSS))';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '7' } },
});

/** Undefined if the program is not installed. */
function timed(program: string, args: string[]): { seconds: number; megabytes: number } | undefined {
  const began = performance.now();
  const { error, status, stderr } = spawnSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] });
  if (error) return undefined;
  if (status !== 0) throw new Error(stderr);
  const kilobytes = Number([...stderr.matchAll(/RSS (\d+)/g)].at(-1)?.[1]);
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024 };
}

function main(scratch: string): void {
  // A copy, so that the corpus's own cache and runs are left alone.
  const corpus = join(scratch, 'corpus');
  const source = positionals[0] ?? join(__dirname, 'state-of-the-union');
  cpSync(source, corpus, { recursive: true, filter: (path) => basename(path) !== RUNS_FOLDER });
  // With --import, every thread would start the loader of ES modules, which the product does not use.
  const reporter = join(scratch, 'memory.js');
  writeFileSync(reporter, REPORT_MEMORY);
  const inspect = () =>
    timed(process.execPath, ['--require', reporter, join(__dirname, 'cli.js'), 'inspect', corpus, '--json']);
  const importing = [
    'import-dir',
    '--input',
    corpus,
    '--output',
    join(scratch, 'out'),
    '--keep-sequence',
    '--remove-stopwords',
  ];

  const rounds = Array.from({ length: Number(values.rounds) }, () => {
    rmSync(join(corpus, RUNS_FOLDER), { recursive: true, force: true });
    return { MALLET: timed(MALLET, importing), 'ours, first time': inspect(), 'ours, from the cache': inspect() };
  });
  if (!rounds[0].MALLET) console.log('MALLET is left out: put it on the PATH, or set MALLET to its script.');
  console.log(
    `Medians of ${rounds.length} rounds, ${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`,
  );
  const names = Object.keys(rounds[0]) as (keyof (typeof rounds)[number])[];
  const row = (name: (typeof names)[number]) => ({
    seconds: median(
      rounds.map((round) => Number(round[name]?.seconds)),
      2,
    ),
    '× MALLET': median(
      rounds.map((round) => Number(round.MALLET?.seconds) / Number(round[name]?.seconds)),
      2,
    ),
    MB: median(
      rounds.map((round) => Number(round[name]?.megabytes)),
      0,
    ),
  });
  console.table(Object.fromEntries(names.filter((name) => rounds[0][name]).map((name) => [name, row(name)])));
}

const scratch = mkdtempSync(join(tmpdir(), 'topics-bench-'));
try {
  main(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
