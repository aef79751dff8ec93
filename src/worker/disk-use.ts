// What the runs of several corpus folders take up, and clearing out what is spare.

import { unlessRefused } from '../errors';
import { holds } from '../paths';
import { bytesOf, clean, describeHoldings, takeStock } from '../pipeline/tidying';
import { formatBytes } from '../protocol/format';
import type { Spare, WorkerApi } from '../protocol/worker-api';
import { holdingsOf, labelledRunsIn } from '../store/holdings';
import { Workspace } from '../workspace';

function checked(root: string): string {
  new Workspace(root).checkRunsFolder();
  return root;
}

export const diskUse: Pick<WorkerApi, 'diskUse' | 'labelledRuns' | 'findSpare' | 'removeSpare'> = {
  diskUse: (roots) =>
    formatBytes(bytesOf(roots.flatMap((root) => unlessRefused(() => holdingsOf(checked(root))) ?? []))),

  labelledRuns: (roots) => roots.flatMap((root) => unlessRefused(() => labelledRunsIn(checked(root))) ?? []),

  findSpare(roots, openRuns) {
    const stocks = roots.map((root): Spare['stocks'][number] => ({
      root,
      stock: takeStock(checked(root)).filter(({ kept, path }) => !kept && !openRuns.some((run) => holds(path, run))),
    }));
    const all = stocks.flatMap(({ stock }) => stock);
    return all.length > 0 ? { description: describeHoldings(all), stocks } : null;
  },

  removeSpare: ({ stocks }) => void stocks.forEach(({ root, stock }) => clean(checked(root), stock)),
};
