// Keeps .topics from filling the disk: a little after each fit, and thoroughly when the user asks.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unlessRefused } from '../errors';
import { holds } from '../paths';
import { counted, formatBytes } from '../protocol/format';
import { holdingsOf, reasonsToKeep, removeHolding, type Holding, type Reason } from '../store/holdings';
import { clearAbandonedDrafts } from '../store/whole-file';
import { Workspace } from '../workspace';
import { RUNS_FOLDER } from '../workspace-names';

/** Nothing goes unasked while the folder is under this size, nor if it is among the latest, nor if it is recent. */
const ROOM_BYTES = 2e9;
const LATEST = { run: 10, sweep: 2, cache: 0 };
const RECENT_MS = 14 * 86_400_000;
const LATEST_WHEN_ASKED = { run: 1, sweep: 1, cache: 0 };

export type Stock = (Holding & { kept: Reason | null })[];

/** All that is in .topics. What has no reason to be `kept` is what `clean` removes. */
export function takeStock(root: string): Stock {
  new Workspace(root).check(RUNS_FOLDER);
  const holdings = holdingsOf(root);
  const latest = latestOf(holdings, LATEST_WHEN_ASKED);
  const reasons = reasonsToKeep(root, holdings, (holding) => latest.has(holding));
  return holdings.map((holding) => ({ ...holding, kept: reasons.get(holding) ?? null }));
}

/** Removes what the user has `agreed` to, unless it has since been labelled or changed. Gives what it removed. */
export function clean(root: string, agreed: Stock): Stock {
  const times = new Map(agreed.filter(({ kept }) => !kept).map(({ path, modified }) => [path, modified]));
  const spare = takeStock(root).filter(({ kept, path, modified }) => !kept && times.get(path) === modified);
  spare.forEach(removeHolding);
  if (existsSync(join(root, RUNS_FOLDER))) clearAbandonedDrafts(join(root, RUNS_FOLDER));
  return spare;
}

/** What to remove unasked after a fit, and the notes that tell of it. `earlier` is the run that was refitted. */
export function planTidying(root: string, earlier?: string): { notes: string[]; carryOut: () => void } {
  // A fit is not to be lost because some old file cannot be read or removed.
  const holdings = unlessRefused(() => holdingsOf(root)) ?? [];
  let bytes = bytesOf(holdings);
  const spare = (bytes > ROOM_BYTES && unlessRefused(() => spareAmong(root, holdings, earlier))) || [];
  const going: Holding[] = [];
  for (const holding of spare) {
    if (bytes <= ROOM_BYTES) break;
    going.push(holding);
    bytes -= holding.bytes;
  }
  const notes = [
    going.length > 0 &&
      `To keep ${RUNS_FOLDER} small, this was removed, being old and neither named nor labelled: ${describeHoldings(going)}.`,
    bytes > ROOM_BYTES && `${RUNS_FOLDER} takes ${formatBytes(bytes)}. Cleaning it up shows what can go.`,
  ];
  return {
    notes: notes.filter((note) => note !== false),
    carryOut: () => going.forEach((holding) => unlessRefused(() => removeHolding(holding))),
  };
}

/** In the order in which they go: the cache, which can be made again, and then the oldest. */
function spareAmong(root: string, holdings: Holding[], earlier?: string): Holding[] {
  const latest = latestOf(holdings, LATEST);
  const isInUse = (holding: Holding) =>
    latest.has(holding) || Date.now() - holding.modified < RECENT_MS || (!!earlier && holds(holding.path, earlier));
  const reasons = reasonsToKeep(root, holdings, isInUse);
  return holdings
    .filter((holding) => !reasons.has(holding))
    .sort((a, b) => Number(b.kind === 'cache') - Number(a.kind === 'cache') || a.modified - b.modified);
}

function latestOf(holdings: Holding[], counts: Record<Holding['kind'], number>): Set<Holding> {
  const left = { ...counts };
  return new Set(holdings.filter(({ kind }) => left[kind]-- > 0));
}

export const bytesOf = (holdings: Holding[]) => holdings.reduce((sum, { bytes }) => sum + bytes, 0);

/** Such as "3 runs, 1 sweep, 2 cache files (1.2 GB)". */
export function describeHoldings(holdings: Holding[]): string {
  const counts = Object.entries({ run: 'run', sweep: 'sweep', cache: 'cache file' }).flatMap(([kind, noun]) => {
    const { length } = holdings.filter((holding) => holding.kind === kind);
    return length > 0 ? counted(length, noun) : [];
  });
  return `${counts.join(', ')} (${formatBytes(bytesOf(holdings))})`;
}
