// A stranger's repository in a real VS Code window: in Restricted Mode, beside other folders, with hostile text.

import { copyFileSync, existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { runsIn, workbenchOn } from './helpers';

const LINK = '[x](command:workbench.action.closeWindow)';
const LABEL = `${LINK} <command:topicsOverTime.addStopword> $(bug) **b** <img src=x> www.example.com &amp;`;
const shown = async (locator) => (await locator.textContent()).replaceAll('\u200b', '');

test('in Restricted Mode with several folders: text stays text, runs stay in their folder, and nothing leaves', async () => {
  const top = folderWith({
    'all.code-workspace': JSON.stringify({ folders: [{ path: 'letters' }, { path: 'reviews' }, { path: 'linked' }] }),
    'letters/1901.txt': 'canal barge canal',
    'letters/1950.txt': 'canal radio',
    'letters/topics.json': JSON.stringify({ sources: [`../private/${LINK.replace(':', '')}`] }),
    'reviews/a.csv': [
      'Year,$(bug) Pros,Cons',
      '2001,The canal was quiet and very pretty,The radio next door played all night',
      '2002,A barge took us along the old canal,A loud radio and a thin wall to boot',
    ].join('\n'),
    'linked/other.txt': 'canal',
    'private/1999.txt': 'secret',
  });
  // The Runs tree must not list this one.
  writeFileSync(join(top, 'private/tot-k9-s1.topicmodel'), '');
  symlinkSync(join(top, 'private'), join(top, 'linked/.topics'));
  const { page, view, command, button, pick, menu } = await workbenchOn(join(top, 'all.code-workspace'), {
    'security.workspace.trust.enabled': true,
    'security.workspace.trust.startupPrompt': 'never',
    'window.dialogStyle': 'custom',
  });
  page.setDefaultTimeout(30_000);
  await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  const fitFolder = async (name) => {
    await command('Topics: Fit Topics');
    await page.getByPlaceholder('Select workspace folder').waitFor();
    await pick(name);
  };
  const notification = (text) => page.locator('.notification-list-item-message', { hasText: text });

  await fitFolder('letters');
  await notification('is outside the workspace').waitFor();
  writeFileSync(join(top, 'letters/topics.json'), JSON.stringify({ [LINK]: 1 }));
  await fitFolder('letters');
  // Each fit makes two, and VS Code shows no toast for a fourth within 800 ms.
  await command('Notifications: Show Notifications');
  expect(await shown(notification('Unrecognized key'))).toContain(LINK);
  expect(await notification('Unrecognized key').locator('a').count()).toBe(0);
  await command('Notifications: Clear All Notifications');

  writeFileSync(join(top, 'letters/topics.json'), '{ "topics": 1 }');
  await fitFolder('letters');
  await view.locator('.topic').click();
  await command('Topics: Rename Topic');
  await page.locator('.quick-input-title', { hasText: 'Rename Topic 1' }).waitFor();
  await page.locator('.quick-input-box input').fill(LABEL);
  await page.keyboard.press('Enter');
  // A hover is made once, so the label must have arrived.
  await expect.poll(() => view.getByLabel('Label').inputValue()).toBe(LABEL);
  await view.locator('.passage', { hasText: '1950.txt' }).click();
  await page.locator('.view-overlays [class*=TextEditorDecorationType]').first().waitFor();
  await command('Show or Focus Hover');
  const hover = page.locator('.monaco-hover:visible', { hasText: 'Topic 1' });
  await expect.poll(() => shown(hover)).toContain(LABEL);
  expect(await hover.locator('a').allTextContents()).toEqual(['Topic 1', 'Show Word', 'Add to Stopwords']);
  expect(await hover.locator('img, strong, .codicon-bug').count()).toBe(0);
  await page.keyboard.press('Escape');
  await command('View: Close All Editors');

  await fitFolder('reviews');
  const column = page.locator('.quick-input-list .monaco-list-row', { hasText: 'Pros' });
  expect(await shown(column)).toContain('$(bug) Pros');
  await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  await button('Refit').waitFor();
  expect(['letters', 'reviews'].map((name) => runsIn(join(top, name)).length)).toEqual([1, 1]);
  await command('View: Close All Editors');

  // A selection from two folders belongs to one of them, and not to the folder that holds the two.
  const inExplorer = (name) => page.locator('.explorer-folders-view .monaco-list-row', { hasText: name });
  await inExplorer('1901.txt').click();
  await inExplorer('a.csv').click({ modifiers: ['ControlOrMeta'] });
  const recipe = readFileSync(join(top, 'reviews/topics.json'));
  writeFileSync(join(top, 'letters/topics.json'), recipe);
  await menu(inExplorer('1901.txt'), 'Fit Topics');
  await button('Refit').waitFor();
  expect([runsIn(join(top, 'letters')).length, existsSync(join(top, '.topics'))]).toEqual([2, false]);

  await command('Topics: Focus on Runs View');
  const runs = page.locator('.pane-body .monaco-list-row', { hasText: 'seed 1' });
  await expect
    .poll(() => runs.allTextContents())
    .toEqual(['letters', 'reviews', 'letters'].map((name) => expect.stringContaining(name)));
  await runs.last().locator('.monaco-tl-twistie').click();
  const topic = page.locator('.pane-body .monaco-list-row', { hasText: 'addStopword' });
  expect(await shown(topic)).toContain(LABEL);
  expect(await topic.locator('img, a[href], .codicon-bug').count()).toBe(0);

  // The labelled run and each folder's latest stay.
  await page.getByText(/Runs, sweeps and caches take \d+\.\d MB/).waitFor();
  const [latest] = runsIn(join(top, 'reviews'));
  const old = join(top, 'reviews/.topics', latest.replace(/^\d{4}/, '2001'));
  copyFileSync(join(top, 'reviews/.topics', latest), old);
  const dialog = page.locator('.monaco-dialog-box', { hasText: 'Remove 1 run,' });
  for (const [answer, count] of [
    ['Cancel', 4],
    ['Remove', 3],
  ]) {
    await command('Topics: Clean Up Runs');
    await dialog.getByRole('button', { name: answer }).click();
    await expect.poll(() => runs.count()).toBe(count);
    expect(existsSync(old)).toBe(answer === 'Cancel');
  }
  expect(readdirSync(join(top, 'private'))).toEqual(['1999.txt', 'tot-k9-s1.topicmodel']);
});
