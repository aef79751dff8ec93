// The clean command: what .topics holds, and the question whether the spare part may go.

import { dirname, relative } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { recipePathOf } from '../pipeline/project';
import { bytesOf, clean, describeHoldings, takeStock, type Stock } from '../pipeline/tidying';
import { formatBytes } from '../protocol/format';
import type { Reason } from '../store/holdings';
import { print, printable, table } from './terminal';

const REASONS: Record<Reason, string> = {
  named: 'kept: you named it',
  labelled: 'kept: it has your labels',
  unreadable: 'kept: this release cannot read it',
  latest: 'kept: the latest',
  earlier: 'kept: a kept run is its refit',
};

export async function cleanAndPrint(target: string, { yes, json }: { yes?: boolean; json?: boolean }): Promise<void> {
  const root = dirname(recipePathOf(target));
  const stock = takeStock(root);
  const spare = stock.filter(({ kept }) => !kept);
  const asks = !yes && !json && spare.length > 0 && process.stdin.isTTY && process.stderr.isTTY;
  if (asks) console.error(stockReport(root, stock).map(printable).join('\n'));
  const removed = yes || (asks && (await confirm(`Remove ${describeHoldings(spare)}?`))) ? clean(root, stock) : [];

  print(json, { holdings: stock, removed: removed.map(({ path }) => path) }, () => [
    ...(asks ? [] : stockReport(root, stock)),
    removed.length > 0
      ? `Removed: ${describeHoldings(removed)}.`
      : spare.length > 0 && !asks && !yes
        ? `Add --yes to remove ${describeHoldings(spare)}.`
        : 'Nothing was removed.',
  ]);
}

/** The cache has one row, since its files' names say nothing. */
function stockReport(root: string, stock: Stock): string[] {
  const cache = stock.filter(({ kind }) => kind === 'cache');
  const rows = stock
    .filter(({ kind }) => kind !== 'cache')
    .map(({ path, bytes, kept }) => [formatBytes(bytes), relative(root, path), kept ? REASONS[kept] : 'can go']);
  if (cache.length > 0) rows.push([formatBytes(bytesOf(cache)), relative(root, dirname(cache[0].path)), 'can go']);
  return table([...rows, [formatBytes(bytesOf(stock)), 'in all', '']], 'rll');
}

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D mean no.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
