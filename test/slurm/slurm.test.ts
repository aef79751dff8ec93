import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readRun } from '../../src/store/run-file';
import { cli, json, startCli } from '../support/cli';
import { plantedFolder } from '../support/planted';
import { startCluster } from './cluster';

let cluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster?.stop());

const modelsOf = ({ points }) => points.flatMap(({ runs }) => runs.map(({ run }) => readRun(run).model));
const arrays = () =>
  new Set(cluster.run('squeue', '--noheader', '--states=all', '--format=%F').split('\n').filter(Boolean));

test('a job array makes the models that this machine does, in a folder whose name is full of shell', () => {
  const folder = plantedFolder();
  const grid = 'sweep . --topics 3,4 --seeds 2 --sweeps 150'.split(' ');
  const name = `it's a "sweep" $(touch ran) \`touch ran\` %j \\n; 主题\n#SBATCH --hold`;
  const onSlurm = json(folder, [...grid, '--slurm', '--out', name], cluster.env);
  const local = json(folder, grid);
  expect(onSlurm).toMatchObject({ folder: join(folder, name), failed: [], reused: 0 });
  expect([modelsOf(onSlurm).length, arrays().size]).toEqual([4, 1]);
  expect(modelsOf(onSlurm)).toEqual(modelsOf(local));
  expect(readdirSync(folder).sort()).toEqual(['.topics', name, 'texts.txt', 'years.txt']);
});

test('a sweep that is interrupted waits for its array, and submits no other', async () => {
  const folder = plantedFolder();
  const before = arrays().size;
  const child = startCli(folder, 'sweep . --topics 4,5 --seeds 2 --sweeps 5000 --slurm --out sweep', cluster.env);
  await expect.poll(() => arrays().size).toBe(before + 1);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(existsSync(join(folder, 'sweep', 'tot-k4-s2.topicmodel'))).toBe(false);
  expect(modelsOf(json(folder, 'sweep sweep --slurm', cluster.env))).toHaveLength(4);
  expect(arrays().size).toBe(before + 1);
});

test("a task's failure and Slurm's refusal are both told", () => {
  const folder = plantedFolder({
    '.fault.cjs': "if (process.argv.includes('tot-k3-s1')) throw new RangeError('No room');",
  });
  const command = 'sweep . --topics 3,4 --seeds 1 --sweeps 20 --slurm';
  const refused = cli(folder, command, { ...cluster.env, SBATCH_PARTITION: 'nowhere' });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/Slurm cannot be used: .*partition/) });
  const NODE_OPTIONS = `--require ${JSON.stringify(join(folder, '.fault.cjs'))}`;
  const failed = cli(folder, command, { ...cluster.env, NODE_OPTIONS });
  expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining('tot-k3-s1 failed: RangeError: No room') });
  expect(json(folder, command, cluster.env)).toMatchObject({ reused: 1, failed: [] });
});
