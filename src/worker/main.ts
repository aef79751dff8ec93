// The child process that the extension forks to read or fit a corpus, or to answer questions about runs. Its arguments
// are the workspace's folders.

import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { MODELS, MODEL_NAMES } from '../models/catalogue';
import { compareRuns } from '../pipeline/explorer/correspondence';
import { textOf } from '../pipeline/explorer/source-files';
import { exportRun } from '../pipeline/exports/export';
import { fit, refit, type FitRequest } from '../pipeline/fit';
import { infer } from '../pipeline/infer';
import { inspect, inspectionOf } from '../pipeline/inspect';
import { findRecipe, openProject, recipePathOf, reopenProject, type Project } from '../pipeline/project';
import { leaveOut, recordInRecipe } from '../pipeline/reading/questions';
import { findWordList } from '../pipeline/reading/word-lists';
import { settle } from '../pipeline/settings';
import { changeStopword } from '../pipeline/stopword-edits';
import { defaultTopicCounts } from '../pipeline/sweep/plan';
import { sweep } from '../pipeline/sweep/sweep';
import { connect } from '../protocol/connect';
import type { FitSource, ReadingProblems, WorkerApi, WorkerEvents } from '../protocol/worker-api';
import { editTopic } from '../store/curation';
import type { PreparedCorpus } from '../store/run';
import { Workspace, confineTo } from '../workspace';
import { diskUse } from './disk-use';
import { isRootOfOpenRun, openRun, viewRun } from './open-runs';

confineTo(process.argv.slice(2));

const overridesOf = (source: FitSource) => ({
  ...('sources' in source && source.sources && { sources: source.sources }),
  ...source.overrides,
});

function projectOf(source: FitSource): Project {
  return 'run' in source ? reopenProject(openRun(source.run).run) : openProject(source.target, overridesOf(source));
}

/** Found without being parsed, since a broken recipe is one that the user needs to open. */
function recipeOf(source: FitSource) {
  if ('target' in source) {
    const path = recipePathOf(source.target);
    return findRecipe(dirname(path), basename(path));
  }
  const { root, request } = openRun(source.run).run;
  return findRecipe(root, request.recipeFile);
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
  ...diskUse,
  async fit(source) {
    if ('run' in source) openRun(source.run);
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
  leaveOut: (root, paths) => void leaveOut(openProject(root), paths),
  async infer(run, text, maxRecords) {
    const { records, ...inference } = await infer(viewRun(run).index, text);
    return { ...inference, records: records.slice(0, maxRecords), recordCount: records.length };
  },
  compareRuns: (first, second) => compareRuns(viewRun(first).index, viewRun(second).index),
  query(run, name, args) {
    const { queries } = viewRun(run);
    if (!Object.hasOwn(queries, name)) throw new Error(`There is no query "${name}".`);
    return (queries[name] as (...given: unknown[]) => unknown)(...args);
  },
  rootOf: (run) => viewRun(run).run.root,
  earlierRun(path) {
    const { root, fit } = openRun(path).run;
    return fit.earlier && new Workspace(root).check(fit.earlier);
  },
  status: (run) => openRun(run).status(),
  locate: (run, document, token, unsaved) => openRun(run).locate(document, token ?? undefined, unsaved ?? undefined),
  step(run, topicId, slice, from, by) {
    const documents = viewRun(run).documentsOn(topicId, slice);
    const at = documents.indexOf(from ?? -1);
    const place = at < 0 ? 0 : (at + by + documents.length) % documents.length;
    return documents.length > 0 ? { document: documents[place], place, total: documents.length } : null;
  },
  colouring: (run, file, inSight, topicId) => openRun(run).colouring(file, inSight, topicId),
  documentAt: (run, file, position) => openRun(run).documentAt(file, position),
  curate(path, topicId, edit) {
    const { run } = openRun(path);
    // A pull may have changed the folder since the run was opened.
    new Workspace(run.root).checkRunsFolder();
    editTopic(run, topicId, edit);
  },
  changeStopword(source, word, edit) {
    const { path, read } = findWordList(projectOf(source), 'stopwords');
    changeStopword(path, word, edit, read);
  },
  export: (run, format, folder) => exportRun(viewRun(run), format, folder),
  sourceText({ root, ...file }) {
    // These come from a document's address, which a link in any Markdown file can spell.
    const workspace = new Workspace(isRootOfOpenRun(root) ? root : new Workspace().check(root));
    workspace.checkRunsFolder();
    workspace.check(`./${file.path}`);
    return textOf(root, file);
  },
  projectFile(source, kind) {
    const { path, read } = kind === 'recipe' ? recipeOf(source) : findWordList(projectOf(source), kind);
    return { path, encoding: existsSync(path) ? read().encoding : 'UTF-8' };
  },
};

const host = connect<WorkerEvents, WorkerApi>(api, {
  send: (message) => process.connected && process.send?.(message),
  listen: (receive) => process.on('message', receive),
});
process.on('disconnect', () => process.exit());
