// Runs inside the extension host, which has no test runner. host.test.ts bundles it and starts VS Code on it.

import assert from 'node:assert/strict';
import childProcess from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { mock } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { openPassage } from '../../src/extension/editor/source-editor';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { summariseRun } from '../../src/pipeline/summary';
import { writeCuration } from '../../src/store/curation';
import { readRun } from '../../src/store/run-file';
import { runsIn } from '../../src/store/runs-folder';
import { pdfFile, workbook } from '../support/office';

const folder = vscode.workspace.workspaceFolders[0].uri.fsPath;
const command = (name, ...args) => vscode.commands.executeCommand(`topicsOverTime.${name}`, ...args);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));
const savedRuns = () => readdirSync(join(folder, '.topics')).filter((name) => name.endsWith('.topicmodel'));
const setRecipe = (recipe) => writeFileSync(join(folder, 'topics.json'), JSON.stringify(recipe));

const forks = mock.method(childProcess, 'fork').mock;
// Other extensions fork too.
const children = () =>
  forks.calls.filter((call) => /dist.worker\.js$/.test(call.arguments[0])).map(({ result }) => result);
const errors = mock.method(vscode.window, 'showErrorMessage').mock;
const lastError = () => errors.calls.at(-1)?.arguments[0];

async function until(condition) {
  for (let waited = 0; !condition(); waited += 50) {
    assert.ok(waited < 30_000, `Timed out on ${condition}, with tabs ${tabs()}`);
    await setTimeout(50);
  }
}

/** Starts a fit that would never end, and returns once its child reports. */
async function startEndlessFit(name) {
  setRecipe({ topics: 4, sweeps: 1e9 });
  const before = children().length;
  const result = command(name);
  await until(() => children().length > before);
  const child = children()[before];
  await once(child, 'message');
  return { result, child, exited: once(child, 'exit') };
}

const inProcess = { api: { locate: (run, ...args) => new Explorer(readRun(run)).locate(...args) } };
const reveal = (run, document, queries = inProcess) => openPassage(queries, run, { document }, vscode.ViewColumn.Two);

let latest;

const TESTS = {
  async 'Fit Topics fits in a child process, saves the run and opens it'() {
    setRecipe({ topics: 4 });
    latest = await command('fit');
    assert.equal(lastError(), undefined);
    assert.equal(readRun(latest).corpus.records, 400);
    await until(() => tabs().join() === basename(latest));
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.input.viewType, 'topicsOverTime.run');
    await until(() => children()[0].signalCode);
  },

  async 'a refit uses stopwords that are typed but not saved, and keeps the ids'() {
    const before = summariseRun(readRun(latest)).topics;
    await command('editStopwords');
    const editor = vscode.window.activeTextEditor;
    assert.deepEqual([basename(editor.document.fileName), editor.viewColumn], ['stopwords.txt', 2]);
    await editor.edit((edit) => edit.insert(editor.selection.end, before.map(({ words }) => words[0]).join(' ')));

    latest = await command('refit');
    summariseRun(readRun(latest)).topics.forEach(({ words }, topic) => {
      assert.deepEqual(words.slice(0, 9).sort(), before[topic].words.slice(1).sort());
    });
    await until(() => tabs().join() === `${basename(latest)},stopwords.txt`);
  },

  async 'a passage is selected where it is, also after unsaved edits above it'() {
    const line = readFileSync(join(folder, 'texts.txt'), 'utf8').split('\n')[7];
    for (const lineNumber of [7, 8]) {
      await reveal(latest, 7);
      const editor = vscode.window.activeTextEditor;
      assert.deepEqual([editor.document.getText(editor.selection), editor.selection.start.line], [line, lineNumber]);
      await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'new line\n'));
    }
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  },

  async 'a passage in GB18030 is selected in readable text'() {
    const path = join(folder, 'chinese.dat');
    writeFileSync(path, Buffer.from('d1d0bebfcdbccae9b9dd', 'hex'));
    const parts = [{ start: { line: 1, column: 3 }, end: { line: 1, column: 6 } }];
    await reveal(latest, 0, {
      api: { locate: () => ({ root: folder, path: 'chinese.dat', encoding: 'GB18030', parts }) },
    });
    const { document, selection } = vscode.window.activeTextEditor;
    assert.equal(document.getText(selection), '图书馆');
    await vscode.commands.executeCommand('workbench.action.closeActiveEditor');
    rmSync(path);
  },

  async 'cancelling ends the child, saves nothing and says nothing'() {
    const before = savedRuns();
    const { result, exited } = await startEndlessFit('fit');
    await command('cancel');
    assert.equal(await result, undefined);
    await exited;
    assert.deepEqual([savedRuns(), lastError()], [before, undefined]);
    await until(() => !tabs().includes('Fitting Topics'));
  },

  async 'a second fit is turned down, and if the child dies there is a message and the last run is still there'() {
    const before = savedRuns();
    const { result, child } = await startEndlessFit('refit');
    await command('fit');
    assert.match(lastError(), /already being fitted/);
    child.kill('SIGKILL');
    assert.equal(await result, undefined);
    assert.match(lastError(), /stopped unexpectedly.*Earlier runs are unchanged/);
    assert.deepEqual(savedRuns(), before);
    assert.ok(tabs().includes(basename(latest)));
    assert.equal(readRun(latest).settings.topics, 4);
  },

  async 'a child whose parent has gone stops by itself'() {
    const { result, child, exited } = await startEndlessFit('refit');
    child.disconnect();
    assert.deepEqual(await exited, [0, null]);
    await command('cancel');
    await result;
  },

  async 'a mistake in the recipe is named, and the recipe can be opened to mend it'() {
    setRecipe({ topics: 'many' });
    assert.equal(await command('fit'), undefined);
    assert.match(lastError(), /topics\.json: "topics": .*expected number/);
    await command('editRecipe');
    const { uri } = vscode.window.activeTextEditor.document;
    assert.equal(basename(uri.fsPath), 'topics.json');
    await until(() => vscode.languages.getDiagnostics(uri).some(({ message }) => /integer/.test(message)));
  },

  async 'the process that answers the views comes back after it dies'() {
    setRecipe({});
    for (const child of children()) if (child.connected && child.kill('SIGKILL')) await once(child, 'close');
    await command('editStopwords');
    assert.equal(basename(vscode.window.activeTextEditor.document.fileName), 'stopwords.txt');
  },

  async "files that are selected in the Explorer are one corpus, and a binary file's passage opens as read-only text"() {
    const data = join(folder, 'data');
    mkdirSync(data);
    const files = {
      'a.xlsx': workbook({
        Sheet: [
          ['Title', 'Pages', 'Abstract', 'Year'],
          ['Canal', 12, 'Locks', 1901],
          ['Barge', 3, 'Coal', ''],
        ],
      }),
      '1950.pdf': pdfFile([['Radio waves']]),
      'left out.txt': 'disk',
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(data, name), content);
    const selected = ['a.xlsx', '1950.pdf'].map((name) => vscode.Uri.file(join(data, name)));
    const run = await command('fit', selected[0], selected);
    assert.deepEqual(readRun(run).corpus.tokens.vocabulary, ['radio', 'waves', 'canal', 'locks', 'barge', 'coal']);
    assert.equal(await command('show'), run);

    for (const [document, texts] of [['Radio waves'], ['Canal', 'Locks']].entries()) {
      await reveal(run, document);
      const editor = vscode.window.activeTextEditor;
      assert.equal(editor.document.uri.scheme, 'topics-text');
      assert.deepEqual(
        editor.selections.map((selection) => editor.document.getText(selection)),
        texts,
      );
    }
    const [problem] = vscode.languages.getDiagnostics(vscode.window.activeTextEditor.document.uri);
    assert.deepEqual(
      [problem.range.start.line, problem.message],
      [2, 'The date is missing, so the text is used without one.'],
    );
  },

  async 'a word list in GBK is still in GBK after it has been edited and saved'() {
    setRecipe({ encoding: 'gbk' });
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    const run = vscode.Uri.file(latest);
    await vscode.commands.executeCommand('vscode.openWith', run, 'topicsOverTime.run');
    const path = join(folder, 'userdict.txt');
    writeFileSync(path, Buffer.from('d1d0bebf0a', 'hex'));
    await command('editDictionary');
    const editor = vscode.window.activeTextEditor;
    await editor.edit((edit) => edit.insert(editor.selection.end, '图书馆'));
    await editor.document.save();
    assert.equal(readFileSync(path, 'hex'), 'd1d0bebf0acdbccae9b9dd');
    rmSync(path);
  },

  async 'Leave Out of Topics writes to the recipe'() {
    setRecipe({});
    await command('leaveOut', vscode.Uri.file(join(folder, 'data')));
    assert.deepEqual(JSON.parse(readFileSync(join(folder, 'topics.json'), 'utf8')), { exclude: ['data'] });
  },

  async 'a fresh fit offers the labelled run before it, which can be renamed and deleted'() {
    const labelled = await command('fit');
    writeCuration(readRun(labelled), { 1: { label: 'Canals' } });
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    const answering = (name, answer) => mock.method(vscode.window, name, async (...args) => answer(args), { times: 1 });
    answering('showInformationMessage', ([, open]) => open);
    await command('fit');
    await until(() => tabs().includes(basename(labelled)));

    answering('showInputBox', () => 'Chapter 3');
    await command('renameRun', { run: labelled });
    await until(() => tabs().includes('Chapter 3.topicmodel'));
    const file = runsIn(folder).find(({ path }) => basename(path) === 'Chapter 3.topicmodel');
    for (const answer of [undefined, 'Delete']) {
      answering('showWarningMessage', () => answer);
      await command('deleteRun', { run: file.path, file });
      assert.equal(savedRuns().includes('Chapter 3.topicmodel'), !answer);
    }
  },

  async 'Open Sample fits the addresses once, outside the workspace'() {
    const run = await command('openSample');
    assert.ok(!run.startsWith(folder));
    assert.equal(readRun(run).corpus.records, 233);
    assert.equal(await command('openSample'), run);
  },
};

const timeOut = () => setTimeout(60_000).then(() => assert.fail('Timed out'));

export async function run() {
  const results = {};
  for (const [name, test] of Object.entries(TESTS)) {
    results[name] = await Promise.race([test(), timeOut()]).then(
      () => 'passed',
      (error) => error.stack,
    );
  }
  // A killed extension host also exits with 0, so only this file shows that the suite reached its end.
  writeFileSync(join(folder, '.results.json'), JSON.stringify(results));
}
