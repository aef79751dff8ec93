import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'files.autoSave': 'off',
  'security.workspace.trust.enabled': false,
  'git.enabled': false,
};

/** A new, empty VS Code profile, and the flags that select it. */
export function createProfile(settings = {}) {
  const home = mkdtempSync(join(tmpdir(), 'topics-profile-'));
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...SETTINGS, ...settings }));
  return { home, flags: ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')] };
}
