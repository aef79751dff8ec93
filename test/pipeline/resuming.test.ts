// Long fits: their checkpoints, and the room that they need.

import { readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkRoom } from '../../src/pipeline/memory';
import { ProgressReporter } from '../../src/pipeline/progress';
import { openProject } from '../../src/pipeline/project';
import { prepare } from '../../src/pipeline/reading/prepare';
import { train } from '../../src/pipeline/training';
import { plantedFolder } from '../support/planted';

const cacheFiles = (root) => readdirSync(join(root, '.topics/cache')).map((name) => join(root, '.topics/cache', name));

/** A fit that is to be stopped leaves a checkpoint after every sweep. */
async function fitUntil(root, overrides, { stop = Infinity, earlier = undefined } = {}) {
  const project = openProject(root, { topics: 4, threads: 1, ...overrides });
  const reporter = new ProgressReporter({});
  reporter.sampling = (sweep) => {
    if (sweep === stop) throw new Error('Stopped');
  };
  return train(project, await prepare(project), {
    reporter,
    began: 0,
    earlier,
    checkpointSeconds: stop < Infinity ? 0 : 1e6,
  });
}

const outcomeOf = ({ model, fit }) => [model, fit.sweeps, fit.likelihoods];
const resumedAt = ({ fit }) => Number(/went on from sweep (\d+)/.exec(fit.notes.join())?.[1] ?? 0);

test.each([
  ['before dates come into play', { sweeps: 60 }, [15]],
  ['twice, with dates in play and text held out', { holdout: 0.2 }, [104, 137]],
  ['with sparse rows', { model: 'lda', topics: 400, sweeps: 40 }, [33]],
  ['as time-weighted LDA', { model: 'ttf', sweeps: 40 }, [26]],
])('a fit that is stopped %s goes on to the same model', async (_, overrides, stops) => {
  const root = plantedFolder();
  const whole = await fitUntil(root, overrides);
  const before = cacheFiles(root);
  for (const stop of stops) await expect(fitUntil(root, overrides, { stop })).rejects.toThrow('Stopped');
  const resumed = await fitUntil(root, { ...overrides, threads: 2 });
  expect([resumedAt(whole), resumedAt(resumed)]).toEqual([0, stops.at(-1) - 1]);
  expect(outcomeOf(resumed)).toEqual(outcomeOf(whole));
  expect(cacheFiles(root)).toEqual(before);
});

test('so does a refit', async () => {
  const root = plantedFolder();
  const earlier = { path: join(root, 'first.topicmodel'), run: await fitUntil(root, {}) };
  writeFileSync(join(root, 'stopwords.txt'), 'canal');
  const whole = await fitUntil(root, {}, { earlier });
  await expect(fitUntil(root, {}, { earlier, stop: 15 })).rejects.toThrow('Stopped');
  const resumed = await fitUntil(root, {}, { earlier });
  expect([resumedAt(resumed), ...outcomeOf(resumed)]).toEqual([14, ...outcomeOf(whole)]);
});

test('a checkpoint that was cut short leaves the one before it', async () => {
  const root = plantedFolder();
  const whole = await fitUntil(root, { sweeps: 30 });
  const before = cacheFiles(root);
  const starts = [];
  for (const turn of [0, 1]) {
    await expect(fitUntil(root, { sweeps: 30 }, { stop: 21 })).rejects.toThrow('Stopped');
    const damaged = cacheFiles(root).filter((path) => !before.includes(path))[turn];
    truncateSync(damaged, statSync(damaged).size >> 1);
    const resumed = await fitUntil(root, { sweeps: 30 });
    expect(outcomeOf(resumed)).toEqual(outcomeOf(whole));
    starts.push(resumedAt(resumed));
  }
  expect(starts.toSorted()).toEqual([19, 20]);
});

test('a checkpoint is not used for other words, another seed or another number of sweeps', async () => {
  const root = plantedFolder();
  const startsAfterStop = async (overrides, change = () => {}) => {
    rmSync(join(root, '.topics'), { recursive: true, force: true });
    await expect(fitUntil(root, { sweeps: 20 }, { stop: 5 })).rejects.toThrow('Stopped');
    change();
    return resumedAt(await fitUntil(root, { sweeps: 20, ...overrides }));
  };
  expect(await startsAfterStop({})).toBe(4);
  expect(await startsAfterStop({ seed: 2 })).toBe(0);
  expect(await startsAfterStop({ sweeps: 21 })).toBe(0);
  expect(await startsAfterStop({}, () => writeFileSync(join(root, 'stopwords.txt'), 'canal'))).toBe(0);
});

test('a fit that has no room is refused, with a number of topics that has', () => {
  const size = { tokens: 50e6, documents: 400_000, words: 200_000, topics: 2000 };
  const refusal = (given, memory) => {
    try {
      return checkRoom(given, memory);
    } catch (error) {
      return error.message;
    }
  };
  const [, topics] = /needs about \d+\.\d GB of memory, and there is 4\.0 GB\. Fit at most (\d+) topics/.exec(
    refusal(size, 4e9),
  );
  expect(refusal({ ...size, topics: Number(topics) }, 4e9)).toBeUndefined();
  expect(refusal({ ...size, topics: Number(topics) + 1 }, 4e9)).toMatch(/needs about/);
  expect(refusal(size, 1e9)).toMatch(/Name fewer "sources"/);
  expect(refusal({ ...size, words: 500_000 }, 1e12)).toMatch(/over the limit.* at most 1,000 topics/);
});
