// The packaged extension in a real VS Code window, used as a person would use it.

import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SAMPLE, folderWith } from '../support/files';
import { openWorkbench } from './workbench';

async function workbenchOn(folder) {
  const workbench = await openWorkbench(folder);
  onTestFinished(workbench.close);
  const button = (name) => workbench.view.getByRole('button', { name, exact: true });
  return { ...workbench, button };
}

/** The number of a canvas's pixels that have a colour, as opposed to the grey of axes and labels. */
const colouredPixels = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return data.filter(
      (red, index) =>
        index % 4 === 0 &&
        data[index + 3] > 50 &&
        Math.abs(red - data[index + 2]) + Math.abs(red - data[index + 1]) > 40,
    ).length;
  });

test('fit the addresses, land on a passage, add a stopword, refit, and find it all again after a restart', async () => {
  const folder = folderWith({ 'topics.json': '{ "topics": 50 }' });
  cpSync(SAMPLE, folder, { recursive: true });
  const { page, view, command, button, tabs, restart } = await workbenchOn(folder);
  const violations = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()));

  await command('Topics: Fit Topics');
  await view.locator('.topic').first().waitFor();
  expect(await view.locator('.progress').textContent()).toMatch(/Sweep \d+, about \d+ (s|min) left/);
  await button('Refit').waitFor({ timeout: 180_000 });
  expect(await view.locator('.topic').count()).toBe(50);
  await expect.poll(() => colouredPixels(view.locator('canvas'))).toBeGreaterThan(2000);

  const mexico = view.locator('.topic', { hasText: /mexico.*texas|texas.*mexico/ }).first();
  const id = await mexico.locator('.id').textContent();
  await mexico.click();
  await expect.poll(() => colouredPixels(view.locator('article canvas'))).toBeGreaterThan(500);

  await view.getByRole('checkbox', { name: 'Share of period' }).click();
  await view.getByText(/share of all that was written/).waitFor();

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

  await button('Edit Stopwords').click();
  await page.locator('.monaco-editor.focused .view-line', { hasText: 'Add yours below' }).waitFor();
  await page.keyboard.type('Texas ');
  const [firstRun] = await tabs();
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
  expect(readdirSync(join(folder, '.topics'))).toHaveLength(2);

  await restart();
  await expectSameTopicWithoutTexas();
  expect(violations).toEqual([]);
});

test('text stays text, an undated corpus says so, and a cancelled refit leaves the run in view', async () => {
  const markup = '<img src=x onerror="document.title=1"> canal <b>barge</b> &amp; lock';
  const folder = folderWith({ 'a&amp;b.txt': markup, 'c.txt': markup });
  const { view, command, button } = await workbenchOn(folder);

  await command('Topics: Fit Topics');
  await button('Refit').waitFor();
  expect(await view.locator('.note').textContent()).toMatch(/No dates were found.*LDA/);
  await view.locator('.topic').first().click();
  const passage = view.locator('.passage', { hasText: 'a&amp;b.txt:1' });
  expect(await passage.locator('.text').textContent()).toBe(markup);
  expect(await view.locator('img, b, canvas').count()).toBe(0);

  writeFileSync(join(folder, 'topics.json'), '{ "sweeps": 1000000000 }');
  await button('Refit').click();
  await view.getByText(/Sweep \d+/).waitFor();
  await button('Cancel').click();
  await passage.waitFor();
  expect(readdirSync(join(folder, '.topics'))).toHaveLength(1);
});
