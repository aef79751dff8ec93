import { defineConfig } from 'vitest/config';

const EDITOR_TESTS = 'test/editor/*.test.ts';
const INSTALL_TESTS = 'test/install/*.test.ts';
const SLURM_TESTS = 'test/slurm/*.test.ts';
/** For tests that start another program and wait for it. */
const PATIENT = { testTimeout: 300_000, hookTimeout: 600_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    // Fits use every core, and so does VS Code.
    fileParallelism: false,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [EDITOR_TESTS, INSTALL_TESTS, SLURM_TESTS],
          testTimeout: 120_000,
        },
      },
      { test: { name: 'editor', include: [EDITOR_TESTS], ...PATIENT } },
      { test: { name: 'install', include: [INSTALL_TESTS], ...PATIENT } },
      { test: { name: 'slurm', include: [SLURM_TESTS], ...PATIENT } },
    ],
  },
});
