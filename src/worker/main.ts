// The child process that the extension forks to read or fit a corpus, or to answer questions about runs.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { MODELS, MODEL_NAMES } from '../models/catalogue';
import { compareRuns } from '../pipeline/explorer/correspondence';
import { Explorer } from '../pipeline/explorer/explorer';
import { textOf } from '../pipeline/explorer/source-files';
import { exportRun } from '../pipeline/exports/export';
import { fit, refit, type FitRequest } from '../pipeline/fit';
import { infer } from '../pipeline/infer';
import { inspect, inspectionOf } from '../pipeline/inspect';
import { openProject, recipePathOf, reopenProject, type Project } from '../pipeline/project';
import { recordInRecipe } from '../pipeline/reading/questions';
import { findStopwordFile } from '../pipeline/reading/word-lists';
import { settle } from '../pipeline/settings';
import { changeStopword } from '../pipeline/stopword-edits';
import { defaultTopicCounts } from '../pipeline/sweep/plan';
import { sweep } from '../pipeline/sweep/sweep';
import { connect } from '../protocol/connect';
import type { FitSource, ReadingProblems, WorkerApi, WorkerEvents } from '../protocol/worker-api';
import { editTopic } from '../store/curation';
import type { PreparedCorpus } from '../store/run';
import { readRun } from '../store/run-file';

/** Enough to go back and forth between a run and the one before it. */
const RUNS_KEPT = 2;
const recent = new Map<string, Explorer>();

function open(path: string): Explorer {
  const key = `${statSync(path, { throwIfNoEntry: false })?.mtimeMs} ${path}`;
  const explorer = recent.get(key) ?? new Explorer(readRun(path));
  recent.delete(key);
  recent.set(key, explorer);
  if (recent.size > RUNS_KEPT) recent.delete([...recent.keys()][0]);
  return explorer;
}

const overridesOf = (source: FitSource) => ({
  ...('sources' in source && source.sources && { sources: source.sources }),
  ...source.overrides,
});

function projectOf(source: FitSource): Project {
  return 'run' in source ? reopenProject(open(source.run).run) : openProject(source.target, overridesOf(source));
}

function requestFor(source: FitSource): FitRequest {
  return {
    overrides: overridesOf(source),
    // A refit is over in moments, and its run stays in view meanwhile.
    previews: 'target' in source,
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
  models: () => MODEL_NAMES.map((model) => ({ model, name: MODELS[model].name, purpose: MODELS[model].purpose })),
  async suggestSweep(source) {
    const project = projectOf(source);
    const corpus = await inspect(project, requestFor(source));
    return { topics: defaultTopicCounts(corpus), model: settle(project, corpus).settings.model };
  },
  sweep: (source, grid) => sweep(projectOf(source), { ...requestFor(source), grid }),
  setRecipe: (source, changes) => void recordInRecipe(projectOf(source), changes),
  async infer(run, text, maxRecords) {
    const { records, ...inference } = await infer(open(run).index, text);
    return { ...inference, records: records.slice(0, maxRecords), recordCount: records.length };
  },
  compareRuns: (first, second) => compareRuns(open(first).index, open(second).index),
  query(run, name, args) {
    const { queries } = open(run);
    if (!Object.hasOwn(queries, name)) throw new Error(`There is no query "${name}".`);
    return (queries[name] as (...given: unknown[]) => unknown)(...args);
  },
  pathsOf(path) {
    const { root, fit } = open(path).run;
    return { root, earlier: fit.earlier && join(root, fit.earlier) };
  },
  status: (run) => open(run).status(),
  locate: (run, document, token, unsaved) => open(run).locate(document, token ?? undefined, unsaved ?? undefined),
  step(run, topicId, period, from, by) {
    const documents = open(run).documentsOn(topicId, period);
    const at = documents.indexOf(from ?? -1);
    const place = at < 0 ? 0 : (at + by + documents.length) % documents.length;
    return documents.length > 0 ? { document: documents[place], place, total: documents.length } : null;
  },
  colouring: (run, file, inSight, topicId) => open(run).colouring(file, inSight, topicId),
  documentAt: (run, file, position) => open(run).documentAt(file, position),
  curate: (run, topicId, edit) => editTopic(open(run).run, topicId, edit),
  changeStopword: (source, word, edit) => changeStopword(findStopwordFile(projectOf(source)).path, word, edit),
  export: (run, format, folder) => exportRun(open(run), format, folder),
  sourceText: ({ root, ...file }) => textOf(root, file),
  projectFile(source, kind) {
    if (kind === 'stopwords') return findStopwordFile(projectOf(source)).path;
    // Found without being read, since a broken recipe is one that the user needs to open.
    if ('target' in source) return recipePathOf(source.target);
    const { root, request } = open(source.run).run;
    return join(root, request.recipeFile);
  },
};

const host = connect<WorkerEvents, WorkerApi>(api, {
  send: (message) => process.connected && process.send?.(message),
  listen: (receive) => process.on('message', receive),
});
process.on('disconnect', () => process.exit());
