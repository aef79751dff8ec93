// The child process that the extension forks for a fit, or to answer questions about runs.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fit, refit, type FitRequest } from '../pipeline/fit';
import { overviewOf } from '../pipeline/overview';
import { layoutOf } from '../pipeline/prepare';
import { openProject, reopenProject } from '../pipeline/project';
import { locate, passagesOf } from '../pipeline/sources';
import { findStopwordFile } from '../pipeline/stopword-file';
import { connect } from '../protocol/connect';
import type { WorkerApi, WorkerEvents } from '../protocol/worker-api';
import type { Run } from '../store/run';
import { readRun } from '../store/run-file';
import { RECIPE_FILE } from '../workspace-names';

let latest: { key: string; run: Run } | undefined;

/** Keeps the run that was last asked about, since the next question is nearly always about it too. */
function open(path: string): Run {
  const stats = statSync(path, { throwIfNoEntry: false });
  const key = `${stats?.mtimeMs} ${path}`;
  if (latest?.key !== key) latest = { key, run: readRun(path) };
  return latest.run;
}

const api: WorkerApi = {
  async fit(source) {
    const request: FitRequest = { previews: true, onProgress: (progress) => void host.progress.asEvent(progress) };
    return (await ('run' in source ? refit(source.run, request) : fit(source.folder, request))).path;
  },
  overview: (run) => overviewOf(open(run)),
  passages: (run, topicId, limit) => passagesOf(open(run), topicId, limit),
  locate: (run, document) => locate(open(run), document),
  projectFile(source, kind) {
    if (kind === 'recipe') {
      // Found without being read, since a broken recipe is one that the user needs to open.
      return 'run' in source
        ? join(open(source.run).root, open(source.run).request.recipeFile)
        : join(source.folder, RECIPE_FILE);
    }
    const project = 'run' in source ? reopenProject(open(source.run)) : openProject(source.folder);
    return findStopwordFile(project, layoutOf(project)).path;
  },
};

const host = connect<WorkerEvents, WorkerApi>(api, {
  send: (message) => process.connected && process.send?.(message),
  listen: (receive) => process.on('message', receive),
});
process.on('disconnect', () => process.exit());
