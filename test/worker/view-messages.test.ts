import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asMarkdown, asPlainText } from '../../src/extension/plain-text';
import { connect } from '../../src/protocol/connect';
import { INSPECTION_MESSAGES, SWEEP_MESSAGES, TOPICS_MESSAGES, accepting } from '../../src/protocol/view-messages';

/** A page's end of a connection to a host whose every method says that it was reached. */
function pageFor(messages) {
  const ends = {};
  const channel = (own, other) => ({ send: (message) => ends[other](message), listen: (to) => (ends[own] = to) });
  connect(accepting(messages, new Proxy({}, { get: () => () => 'reached' })), channel('host', 'page'));
  return connect({}, channel('page', 'host'));
}

test.each([[TOPICS_MESSAGES], [INSPECTION_MESSAGES], [SWEEP_MESSAGES]])(
  'no message takes a path or a command in place of its arguments, and there are no other messages',
  async (messages) => {
    const page = pageFor(messages);
    for (const name of [...Object.keys(messages), 'constructor', 'toString', '__proto__', '__defineGetter__']) {
      for (const hostile of ['../secret.txt', { run: '/secret' }, -1, 0.5]) {
        for (const args of [[hostile], [hostile, hostile], [1, hostile]]) {
          await expect(page.$call(name, ...args), name).rejects.toThrow(/does not take|not found/);
        }
      }
    }
  },
);

test('ids are taken, and what comes near them is not', async () => {
  const page = pageFor(TOPICS_MESSAGES);
  const place = (route, current = 0) => ({ visits: [{ route, controls: {}, scroll: 0 }], current, preferences: {} });
  for (const [name, good, bad] of [
    ['query', ['topic', [1, { from: 0, to: 2 }]], ['topic', ['length', null]]],
    ['query', ['overview', []], ['constructor', []]],
    ['openPassage', [3], ['constructor']],
    ['curate', [1, { label: '<b>' }], ['__proto__', { label: 'a' }]],
    ['changeStopword', ['canal', 'add'], ['canal', 'write']],
    ['setEditorOptions', [{ colours: 'all' }], [{ fittedRoots: ['/'] }]],
    ['moved', [place({ page: 'topic', id: 1 })], [place({ page: 'topic', id: '$(bug)' })]],
    ['moved', [place({ page: 'word', word: 'canal' })], [place({ page: 'topics' }, 1)]],
    ['savePicture', [btoa('\x89PNG\r\n\x1a\n\0'), 'Timeline'], [btoa('#!/bin/sh'), 'Timeline']],
  ]) {
    expect(await page.$call(name, ...good)).toBe('reached');
    await expect(page.$call(name, ...bad)).rejects.toThrow('does not take');
  }
});

test('text keeps its characters, and no link, icon or Markdown mark is left live in it', () => {
  const marks = fc.string({ unit: fc.constantFrom(...'[]()$\\<>*_`&:/.@a图') });
  const property = fc.property(marks, (text) => {
    expect(asPlainText(text)).not.toMatch(/\]\(|\$\(/);
    expect(asPlainText(text).replaceAll('\u200b', '')).toBe(text);
    expect(asMarkdown(text).replace(/\\[^a图]/g, '')).toMatch(/^[a图\u200b]*$/);
    expect(asMarkdown(text).replace(/\\(.)/g, '$1')).toBe(asPlainText(text));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
