// Judging, choosing and applying a model in a real VS Code window.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { THEMES, plantedDocuments } from '../support/planted';
import { colouredPixels, workbenchOn } from './helpers';

const PAPERS = ['Year,Text', ...plantedDocuments().map(({ year, text }) => `${year},${text}`)].join('\n');
const RADIO = new RegExp(`\\b(${THEMES.middle.words.join('|')})\\b`);

test('from too few topics to the recommended number, what that changed, and the date of new text', async () => {
  const folder = folderWith({
    'papers.csv': PAPERS,
    'topics.json': '{ "topics": 2, "sweeps": 200 }',
  });
  const { page, view, command, button, pick } = await workbenchOn(folder);
  const section = (name) => view.locator('section', { has: view.getByRole('heading', { name }) });
  const answer = async (title) => {
    await page.locator('.quick-input-title', { hasText: title }).waitFor();
    await page.keyboard.press('Enter');
  };
  page.setDefaultTimeout(30_000);
  await command('Topics: Fit Topics');
  await button('Refit').waitFor();

  await button('Quality').click();
  await expect.poll(() => section('Each topic').locator('tbody tr').count()).toBe(2);
  await button('Fit Again with a Tenth Held Out').click();
  await view.getByText('Measured on 40 held-out documents').waitFor();
  expect(await section('The run').textContent()).toMatch(/C_v0\.\d{3}.*Perplexity\d+\.\d.*Date error\d+\.\d years/);

  await button('Find Number of Topics').click();
  await page.locator('.quick-input-title', { hasText: '1/3' }).waitFor();
  await page.locator('.quick-input-box input').fill('2-4, 8');
  for (const step of ['1/3', '2/3', '3/3']) await answer(step);
  await view.getByText('Recommended: 4 topics.').waitFor();
  await expect.poll(() => colouredPixels(view.locator('canvas').first())).toBeGreaterThan(200);
  await view.getByTitle('Open 8 topics, seed 2').click();
  await expect.poll(() => view.locator('.topic').count()).toBe(8);

  await page.locator('.tab', { hasText: 'Number of Topics' }).click();
  await button('Fit 4 Topics').click();
  await expect.poll(() => section('Each topic').locator('tbody tr').count()).toBe(4);
  expect(JSON.parse(readFileSync(join(folder, 'topics.json'), 'utf8'))).toMatchObject({ topics: 4, sweeps: 200 });

  await command('Topics: Compare Runs');
  await pick('2 topics, tot, seed 1');
  await section('Split')
    .getByRole('button', { name: RADIO })
    .or(section('Stayed').getByRole('button', { name: RADIO }))
    .waitFor();
  expect(await section('Split').getByRole('button').count()).toBeGreaterThanOrEqual(3);

  await command('File: New Untitled Text File');
  await page.locator('.editor-instance .view-lines').click();
  await page.keyboard.insertText(`${THEMES.early.words.join(' ')}\n${THEMES.middle.words.join(' ')}`);
  await page.keyboard.press('Shift+Home');
  await command('Topics: Infer Topics');
  await view.getByRole('heading', { name: /Likely date: 19[45]\d \(19[34]\d to 19[56]\d\)/ }).waitFor();
  expect(await section('Its topics').locator('li').allTextContents()).toEqual([expect.stringMatching(RADIO)]);
});

test('choosing a model: cosines and nearest words, then present heat and its window', async () => {
  const folder = folderWith({ 'papers.csv': PAPERS, 'topics.json': '{ "topics": 4, "window": "30 years" }' });
  const { page, view, command, button, pick } = await workbenchOn(folder);
  page.setDefaultTimeout(30_000);
  await command('Topics: Choose Model');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: 'Finds what is hot now' }).waitFor();
  await pick('Skip-gram topics');
  await button('Refit').waitFor();
  await view.locator('.topic', { hasText: RADIO }).click();
  await view.getByText("cosine between the word's vector").waitFor();
  await button('antenna').click();
  const nearest = view.locator('section', { hasText: 'Nearest words' }).locator('li');
  await expect
    .poll(() => nearest.first().textContent())
    .toMatch(new RegExp(`^(${THEMES.middle.words.join('|')})[01]\\.\\d\\d$`));

  await button('Topics').click();
  await command('Topics: Choose Model');
  await pick('Time-weighted LDA');
  await view.getByText(/The window is the latest 30 years\. Older or undated: 2\d\d passages/).waitFor();
  await expect.poll(() => colouredPixels(view.locator('canvas'))).toBeGreaterThan(500);
  const topics = await view.locator('.topic .words').allTextContents();
  expect([topics[0], topics[3]]).toEqual([
    expect.stringMatching(/modem|pixel/),
    expect.stringMatching(/^faded.*(canal|radio|mule|wave)/),
  ]);
  expect(JSON.parse(readFileSync(join(folder, 'topics.json'), 'utf8')).model).toBe('ttf');
});
