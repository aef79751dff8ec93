// The child process that the extension forks to read or fit a corpus, or to answer questions about runs.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fit, refit, type FitRequest } from '../pipeline/fit';
import { inspect, inspectionOf } from '../pipeline/inspect';
import { overviewOf } from '../pipeline/overview';
import { openProject, recipePathOf, reopenProject, type Project } from '../pipeline/project';
import { findStopwordFile } from '../pipeline/reading/word-lists';
import { locate, passagesOf, textOf } from '../pipeline/sources';
import { connect } from '../protocol/connect';
import type { FitSource, ReadingProblems, WorkerApi, WorkerEvents } from '../protocol/worker-api';
import type { PreparedCorpus, Run } from '../store/run';
import { readRun } from '../store/run-file';

let latest: { key: string; run: Run } | undefined;

/** Keeps the run that was last asked about, since the next question is nearly always about it too. */
function open(path: string): Run {
  const stats = statSync(path, { throwIfNoEntry: false });
  const key = `${stats?.mtimeMs} ${path}`;
  if (latest?.key !== key) latest = { key, run: readRun(path) };
  return latest.run;
}

const overridesOf = (source: FitSource) => ('sources' in source && source.sources ? { sources: source.sources } : {});

function projectOf(source: FitSource): Project {
  return 'run' in source ? reopenProject(open(source.run)) : openProject(source.target, overridesOf(source));
}

function requestFor(source: FitSource): FitRequest {
  return {
    overrides: overridesOf(source),
    previews: true,
    onProgress: (progress) => void host.progress.asEvent(progress),
    ask: (question) => host.ask(question),
  };
}

function problemsOf(root: string, { problems, files }: PreparedCorpus): ReadingProblems {
  const encodings = files
    .filter(({ encoding }) => encoding !== 'UTF-8')
    .map(({ path, encoding }) => [path, encoding] as const);
  return { root, problems, encodings: Object.fromEntries(encodings) };
}

const api: WorkerApi = {
  async fit(source) {
    const { path, run } = await ('run' in source
      ? refit(source.run, requestFor(source))
      : fit(source.target, requestFor(source)));
    return { run: path, ...problemsOf(run.root, run.corpus) };
  },
  async inspect(source) {
    const project = projectOf(source);
    const corpus = await inspect(project, requestFor(source));
    return { inspection: inspectionOf(project.root, corpus), ...problemsOf(project.root, corpus) };
  },
  overview: (run) => overviewOf(open(run)),
  passages: (run, topicId, limit) => passagesOf(open(run), topicId, limit),
  locate: (run, document) => locate(open(run), document),
  sourceText: ({ root, ...file }) => textOf(root, file),
  projectFile(source, kind) {
    if (kind === 'stopwords') return findStopwordFile(projectOf(source)).path;
    // Found without being read, since a broken recipe is one that the user needs to open.
    if ('target' in source) return recipePathOf(source.target);
    const { root, request } = open(source.run);
    return join(root, request.recipeFile);
  },
};

const host = connect<WorkerEvents, WorkerApi>(api, {
  send: (message) => process.connected && process.send?.(message),
  listen: (receive) => process.on('message', receive),
});
process.on('disconnect', () => process.exit());
