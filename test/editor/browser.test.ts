// The packaged extension in a real VS Code window, used as a person would use it.

import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE, folderWith } from '../support/files';
import { colouredPixels, runsIn, workbenchOn } from './helpers';

test('fit the addresses, land on a passage, add a stopword, refit, and find it all again after a restart', async () => {
  const folder = folderWith({ 'topics.json': '{ "topics": 50, "sweeps": 1000000000 }' });
  cpSync(SAMPLE, folder, { recursive: true });
  const { page, view, command, button, tabs, restart } = await workbenchOn(folder);
  const violations = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()));

  // A fit that ends could do so before the page has loaded.
  await command('Topics: Fit Topics');
  await view.locator('.topic').first().waitFor();
  expect(await view.locator('.progress').textContent()).toMatch(/Sweep \d+, about \d+ (s|min) left/);
  await button('Cancel').click();
  await expect.poll(tabs).toEqual([]);

  writeFileSync(join(folder, 'topics.json'), '{ "topics": 50 }');
  await command('Topics: Fit Topics');
  await button('Refit').waitFor({ timeout: 180_000 });
  expect(await view.locator('.topic').count()).toBe(50);

  const mexico = view.locator('.topic', { hasText: /mexico.*texas|texas.*mexico/ }).first();
  const id = await mexico.locator('.id').textContent();
  await mexico.click();
  await expect.poll(() => colouredPixels(view.locator('article canvas'))).toBeGreaterThan(500);

  await view.getByText(/Of all the text in each period/).waitFor();
  await view.getByLabel('Show', { exact: true }).selectOption({ label: "Spread of the topic's text" });
  await view.getByText(/The line is its Beta curve/).waitFor();

  for (const passage of [view.locator('.passage').nth(0), view.locator('.passage').nth(3)]) {
    const [file] = (await passage.locator('.place').textContent()).split(':');
    const text = await passage.locator('.text').textContent();
    const column = readFileSync(join(folder, file), 'utf8').indexOf(text) + 1;
    await passage.click();
    const selection = page.locator('[id="status.editor.selection"]');
    await expect.poll(() => selection.textContent()).toContain(`Ln 1, Col ${column} (${text.length} selected)`);
    expect(await tabs()).toEqual([expect.stringMatching(/\.topicmodel$/), file]);
    expect(await page.locator('.editor-group-container').count()).toBe(2);
    // It must be on the screen as well as selected, though the whole address is one line.
    const onScreen = async () => (await page.locator('.view-line').allTextContents()).join('').replace(/\s/g, '');
    await expect.poll(onScreen).toContain(text.replace(/\s/g, '').slice(0, 12));
    expect(await page.locator('.selected-text').count()).toBeGreaterThan(5);
  }

  await button('Stopwords').click();
  await button('Edit Stopwords').click();
  await page.locator('.monaco-editor.focused .view-line', { hasText: 'Add yours below' }).waitFor();
  await page.keyboard.type('Texas ');
  const [firstRun] = await tabs();
  await button('Back').click();
  await button('Refit').click();
  await expect.poll(tabs, { timeout: 90_000 }).not.toContain(firstRun);
  const expectSameTopicWithoutTexas = async () => {
    await view.locator('.passage').first().waitFor();
    expect(await view.locator('.topic-title .id').textContent()).toBe(id);
    const words = await view.locator('.word-bars .word').allTextContents();
    expect(words).toContain('mexico');
    expect(words).not.toContain('texas');
  };
  await expectSameTopicWithoutTexas();
  expect(runsIn(folder)).toHaveLength(2);

  await restart();
  await expectSameTopicWithoutTexas();
  expect(violations).toEqual([]);
});

test('text stays text, an undated corpus says so, and a cancelled refit leaves the run in view', async () => {
  // Neither is a tag to the reader, which would take it out, and both are to a browser.
  const markup = '<img/src=x onerror="document.title=1"> canal <blink>barge &amp lock';
  const folder = folderWith({ 'a&amp;b.txt': markup, 'c.txt': markup });
  const { view, command, button } = await workbenchOn(folder);

  await command('Topics: Fit Topics');
  await button('Refit').waitFor();
  expect(await view.locator('.note').first().textContent()).toMatch(/No dates were found.*LDA/);
  await view.locator('.topic').first().click();
  const passage = view.locator('.passage', { hasText: 'a&amp;b.txt:1' });
  expect(await passage.locator('.text').textContent()).toBe(markup);
  expect(await view.locator('img, blink, canvas').count()).toBe(0);

  writeFileSync(join(folder, 'topics.json'), '{ "sweeps": 1000000000 }');
  await button('Refit').click();
  await view.getByText(/Sweep \d+/).waitFor();
  await button('Cancel').click();
  await button('Refit').waitFor();
  await passage.waitFor();
  expect(runsIn(folder)).toHaveLength(1);
});

test('a table from the Explorer: answer its questions, inspect it, follow a problem, fit, and land on a row', async () => {
  const rows = [
    'Pros,Cons,Visited,Stars',
    '"The canal was quiet and very pretty",The ""radio"" next door played all night,03/04/2021,5',
    'A barge took us along the canal,"Loud radio<br />and a thin wall to boot",05/06/2021,4',
    'Lovely walks by the old canal locks,The radio woke us up at six,soon,4',
  ];
  const folder = folderWith({ 'reviews.csv': rows.join('\r\n'), 'other.txt': 'disk' });
  const { page, view, command, menu, button, tabs } = await workbenchOn(folder);
  const choice = (text) => page.locator('.quick-input-list .monaco-list-row', { hasText: text });
  const fromExplorer = (title) =>
    menu(page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'reviews.csv' }), title);

  // Closing a question cancels the fit, and records nothing.
  await fromExplorer('Fit Topics');
  await choice('A barge took us').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(tabs).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(['other.txt', 'reviews.csv']);

  await fromExplorer('Inspect Corpus');
  await choice('Loud radio and a thin wall').waitFor();
  await choice('A barge took us').click();
  await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  await choice('3 April').click();
  await view.getByText('dates from Visited').waitFor();
  expect(JSON.parse(readFileSync(join(folder, 'topics.json'), 'utf8'))).toEqual({
    textColumns: expect.arrayContaining(['Pros', 'Cons']),
    dateColumns: ['Visited'],
    dateOrder: 'day-first',
  });
  expect(await view.locator('.word-bars .word').first().textContent()).toMatch(/canal|radio/);
  await expect.poll(() => colouredPixels(view.locator('canvas'))).toBeGreaterThan(500);

  const selection = page.locator('[id="status.editor.selection"]');
  await view.getByRole('button', { name: /"soon" is not a date/ }).click();
  await expect.poll(() => selection.textContent()).toContain('Ln 4, Col 1');
  await command('View: Focus Problems');
  await page.locator('.markers-panel .monaco-list-row', { hasText: /"soon" is not a date.*Ln 4/ }).waitFor();

  await button('Fit Topics').click();
  await expect.poll(tabs).toContainEqual(expect.stringMatching(/\.topicmodel$/));
  await view
    .locator('.topic', { hasText: /barge|loud|thin|wall|boot/ })
    .first()
    .click();
  const passage = view.locator('.passage', { hasText: 'reviews.csv:3' });
  expect(await passage.textContent()).toMatch(/2021-06-05.*Stars: 4[^]*Loud radio\sand a thin wall/);
  await passage.click();
  await expect.poll(() => selection.textContent()).toContain('2 selections (70 characters selected)');
});
