// The explorer in a real VS Code window, on a corpus whose topics and eras are known.

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { THEMES, plantedDocuments } from '../support/planted';
import { CODE_SERVER } from './code-server';
import { colouredPixels, runsIn, workbenchOn } from './helpers';

const ROWS = plantedDocuments().map(
  ({ year, text }) => `${year},${/radio|valve/.test(text) ? 'Wireless' : 'Times'},${text}`,
);
const [CANAL, RADIO, COMPUTER] = Object.values(THEMES).map(({ words }) => new RegExp(`\\b(${words.join('|')})\\b`));
const COLOURED = '.view-overlays [class*=TextEditorDecorationType]';

/** Colours are drawn behind the text, so their words are found by where they are. */
const wordsUnder = (marks) =>
  marks.evaluateAll((elements) =>
    elements.map((element) => {
      const { left, right, top, height } = element.getBoundingClientRect();
      const [range, end] = [left + 1, right - 1].map((x) => document.caretRangeFromPoint(x, top + height / 2));
      if (!range?.startContainer.parentElement.closest('.view-line') || !end) return '';
      range.setEnd(end.endContainer, end.endOffset);
      return range.toString();
    }),
  );

async function explore(files = {}) {
  const folder = folderWith({
    'papers.csv': ['Year,Journal,Text', ...ROWS].join('\n'),
    'topics.json': '{ "topics": 4 }',
    ...files,
  });
  const workbench = await workbenchOn(folder, { 'files.simpleDialog.enable': true });
  const { page, view, command, button } = workbench;
  page.setDefaultTimeout(20_000);
  await command('Topics: Fit Topics');
  await button('Refit').waitFor();
  return {
    ...workbench,
    folder,
    topic: (words) => view.locator('.topic:visible', { hasText: words }),
    section: (name) => view.locator('section', { has: view.getByRole('heading', { name }) }),
    choose: (name, label) => view.getByLabel(name, { exact: true }).selectOption({ label }),
    selection: () => page.locator('[id="status.editor.selection"]').textContent(),
  };
}

test('from the list to a topic, a period, a word and a document, and back again after a restart', async () => {
  const { page, view, button, section, choose, selection, restart } = await explore();
  const topics = () => view.locator('.topic .words').allTextContents();
  const eras = (await topics()).filter((words) => !/bread/.test(words));
  expect(eras).toEqual([CANAL, RADIO, COMPUTER].map((words) => expect.stringMatching(words)));
  await choose('Sort by', 'Recent rise');
  await expect.poll(async () => (await topics())[0]).toMatch(COMPUTER);

  for (const tab of ['Timeline', 'Heatmap']) {
    await button(tab).click();
    await expect.poll(() => colouredPixels(view.locator('canvas'))).toBeGreaterThan(500);
    await button('Table').click();
    await view.getByRole('rowheader', { name: RADIO }).waitFor();
  }

  await button('Compare').click();
  await expect.poll(() => section('Topics that rose').locator('li').first().textContent()).toMatch(COMPUTER);
  await expect.poll(() => section('Topics that fell').textContent()).toMatch(CANAL);
  await choose('Compare by', 'Journal');
  await expect
    .poll(() => section('Topics: more in Journal Wireless').locator('li').first().textContent())
    .toMatch(RADIO);

  // By keyboard: search, and open the one topic that is left.
  await button('Topics').click();
  await view.getByRole('searchbox').pressSequentially('towp');
  await expect.poll(topics).toEqual([expect.stringMatching(CANAL)]);
  for (let presses = 0; presses < 5 && (await view.locator('.topic:focus').count()) === 0; presses++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(() => section('Share by Journal').textContent()).toMatch(/Wireless0\.\d%/);
  await section('Share by Journal').locator('li', { hasText: 'Times' }).locator('.bar').click();
  await section('Passages with Journal Times').waitFor();
  await choose('Journal', 'Any');

  await choose('Period', '1910');
  await choose('Period, until', '1913');
  const years = async () =>
    (await view.locator('.passage .source .quiet').allTextContents()).map((text) => parseInt(text));
  await expect.poll(async () => (await years()).filter((year) => year < 1910 || year > 1913)).toEqual([]);
  expect(await years()).not.toEqual([]);

  await button('towpath').click();
  const uses = ROWS.join(' ').match(/towpath/g).length;
  await view.getByText(`${uses} uses in`).waitFor();
  await view.locator('.contexts button').first().click();
  await expect.poll(selection).toContain('(7 selected)');

  await button('Back').press('Alt+ArrowLeft');
  await button('Details').first().click();
  await expect.poll(() => section('Its topics').locator('li').first().textContent()).toMatch(CANAL);
  expect(await section('Similar passages').locator('.text').first().textContent()).toMatch(CANAL);

  await restart();
  await section('Similar passages').waitFor();
  await button('Back').click();
  await view.getByRole('heading', { name: 'Words in 1910 to 1913' }).waitFor();
  await button('Forward').click();
  await section('Similar passages').waitFor();
});

test('in the text editor: colours, a hover, stepping, following the cursor, and a file that is edited', async () => {
  const { page, view, folder, button, command, topic, choose, selection } = await explore();
  const coloured = page.locator(COLOURED);
  const colouredWords = () => wordsUnder(coloured);
  const lineOf = async (at) => Number((await view.locator('.passage .place').nth(at).textContent()).split(':')[1]);

  await topic(CANAL).click();
  await view.locator('.passage').first().click();
  await expect.poll(colouredWords).toContain('towpath');
  await button('Topics').click();
  await topic(RADIO).click();
  await expect.poll(colouredWords).not.toContain('towpath');
  await choose('Colour in the editor', 'All topics');
  await expect.poll(colouredWords).toContain('towpath');
  await button('Topics').click();
  await topic(CANAL).click();
  await command('Topics: Toggle Topic Colours');
  await expect.poll(() => coloured.count()).toBe(0);
  await command('Topics: Toggle Topic Colours');

  await command('Topics: Next Passage');
  await expect.poll(selection).toContain(`Ln ${await lineOf(1)},`);
  await page.keyboard.press('Shift+Alt+N');
  const line = await lineOf(0);
  await expect.poll(selection).toContain(`Ln ${line},`);

  // Unsaved, and then saved.
  await page.keyboard.press('Control+Home');
  await page.keyboard.press('End');
  await page.keyboard.type('\n1950,Times,radio radio');
  await view.locator('.passage').first().click();
  await expect.poll(selection).toContain(`Ln ${line + 1},`);
  await page.keyboard.press('Control+S');
  await view.getByText(/Out of date/).waitFor();

  await view.getByRole('checkbox', { name: 'Follow the cursor' }).click();
  await view.locator('.passage').first().click();
  await expect.poll(() => page.locator('.monaco-editor.focused').count()).toBe(1);
  await page.keyboard.press('ArrowLeft');
  await view.getByRole('heading', { name: /^papers\.csv:\d+$/ }).waitFor();

  await command('Show or Focus Hover');
  const id = await view.locator('.share-rows .id').first().textContent();
  await page.locator('.monaco-hover a', { hasText: `Topic ${id}` }).click();
  await expect.poll(() => view.locator('.topic-title .id').textContent()).toBe(id);

  const file = join(folder, 'papers.csv');
  writeFileSync(file, readFileSync(file, 'utf8').replace(`${ROWS[line - 2]}\n`, ''));
  await view.locator('.passage', { hasText: 'changed or removed' }).click();
  await page.locator('.notification-toast', { hasText: 'changed or removed' }).waitFor();
});

test('labels, notes, hiding and merging outlive a refit with other stopwords, and the side bar shows them', async () => {
  const { page, view, folder, button, command, menu, topic, tabs } = await explore({
    'stopwords.txt': '# Mine\nzebra\n',
  });
  const stopwords = () => readFileSync(join(folder, 'stopwords.txt'), 'utf8');
  await topic(COMPUTER).click();
  await button('Hide').click();
  await button('Unhide').waitFor();
  await button('Topics').click();
  const radioId = await topic(RADIO).locator('.id').textContent();
  await topic(CANAL).click();
  await view.getByLabel('Label').pressSequentially('<b>Waterways');
  await button('Add Note').click();
  await page.keyboard.type('See the tolls');

  await button('Add towpath to the stopwords').click();
  await expect.poll(stopwords).toBe('# Mine\nzebra\ntowpath\n');
  await view.getByText(/Out of date/).waitFor();
  await view.locator('.passage').first().click();
  await expect.poll(() => wordsUnder(page.locator(COLOURED))).toContain('mule');
  const mule = page.locator(COLOURED).nth((await wordsUnder(page.locator(COLOURED))).lastIndexOf('mule'));
  await menu({ click: (options) => mule.click({ ...options, force: true }) }, 'Add to Stopwords');
  await expect.poll(stopwords).toBe('# Mine\nzebra\ntowpath\nmule\n');

  const merge = view.getByLabel('Merge another topic into this one');
  await merge.selectOption({ label: await merge.locator('option', { hasText: RADIO }).textContent() });
  await button(`Merge ${radioId}`).click();
  await button(`Unmerge ${radioId}`).waitFor();

  await button('Stopwords').click();
  await view.getByRole('group', { name: 'Built in' }).getByRole('button', { name: 'the', exact: true }).click();
  await expect.poll(stopwords).toMatch(/\n!the\n$/);
  await button('Edit Stopwords').click();
  await page.locator('.monaco-editor.focused .view-line', { hasText: '!the' }).waitFor();
  await page.keyboard.type('wharf ');
  await page.keyboard.press('Control+S');
  const [firstRun] = await tabs();
  await page.locator('.notification-toast').getByRole('button', { name: 'Refit' }).click();
  await expect.poll(tabs).not.toContain(firstRun);

  await button('Run').click();
  await expect.poll(() => view.locator('.changes').textContent()).toMatch(/towpath/);
  await button('Topics').click();
  await view.getByText('1 hidden').waitFor();
  await topic('<b>Waterways').click();
  expect(await view.getByLabel('Note').inputValue()).toBe('See the tolls');
  await button(`Unmerge ${radioId}`).click();
  const words = () => view.locator('.word-bars .word').allTextContents();
  await expect.poll(words).not.toContain('radio');
  expect((await words()).filter((word) => CANAL.test(word))).toHaveLength(7);

  await button('Run').click();
  await button('Earlier Run').click();
  await expect.poll(tabs).toContain(firstRun);

  await command('Focus on Runs View');
  const rows = page.locator('.sidebar .monaco-list-row');
  await expect.poll(() => rows.count()).toBe(runsIn(folder).length);
  await rows.first().locator('.monaco-tl-twistie').click();
  await rows.filter({ hasText: '<b>Waterways' }).click();
  await expect.poll(() => view.getByLabel('Label').inputValue()).toBe('<b>Waterways');
});

test('tables, a picture and a report are saved, and the report works in a browser with no network', async () => {
  const { page, view, folder, button, command, pick, topic } = await explore();
  const exported = (ending) =>
    readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(`.topics.${ending}`));
  const confirm = async (name) => {
    await expect.poll(() => page.locator('.quick-input-box input').inputValue()).toContain(folder);
    await page.locator('.quick-input-widget').getByRole('button', { name }).click();
  };
  await topic(CANAL).click();
  await view.getByLabel('Label').fill('</script><i>运河');
  await button('PNG').click();
  await confirm('OK');
  await expect.poll(() => exported('png')).toHaveLength(1);
  await expect.poll(() => readFileSync(join(folder, exported('png')[0]), 'latin1')).toMatch(/^.PNG[^]{5000}/);

  for (const [choice, ending] of [
    ['Tables', 'csv'],
    ['A report', 'html'],
  ]) {
    await button('Export').click();
    await pick(choice);
    await confirm(/Export|OK/);
    await expect.poll(() => exported(ending)).not.toEqual([]);
  }
  expect(exported('csv')).toContain(join('topic-tables', 'records.topics.csv'));
  // VS Code shows no toast for a fourth notification within 800 ms, and these exports make four.
  await command('Notifications: Show Notifications');
  await page
    .locator('.notifications-center .notification-list-item', { hasText: /report\.topics\.html.*quotes passages/ })
    .waitFor();
  expect(await view.getByText(/Out of date/).count()).toBe(0);

  // Only here is there a browser beside the editor.
  if (!CODE_SERVER) return;
  const report = await page.context().browser().newPage();
  const troubles = [];
  report.on('request', (request) => request.isNavigationRequest() || troubles.push(request.url()));
  report.on('pageerror', (error) => troubles.push(error.message));
  await report.goto(pathToFileURL(join(folder, exported('html')[0])).href);
  const footer = report.getByText('This report quotes passages');
  expect(await footer.evaluate((element) => getComputedStyle(element).backgroundColor)).toMatch(/^rgb\(/);
  await report.locator('.topic', { hasText: '</script><i>运河' }).click();
  expect(await report.locator('.passage .text').first().textContent()).toMatch(CANAL);
  for (const tab of ['Timeline', 'Heatmap']) {
    await report.getByRole('button', { name: tab }).click();
    await expect.poll(() => colouredPixels(report.locator('canvas'))).toBeGreaterThan(500);
  }
  expect(troubles).toEqual([]);
});
