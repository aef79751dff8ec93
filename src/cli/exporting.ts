// The export command: from its flags to files.

import { statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { InputError } from '../errors';
import type { Explorer } from '../pipeline/explorer/explorer';
import { COMMAS, SEMICOLONS } from '../pipeline/exports/csv';
import { exportRun, writeExports } from '../pipeline/exports/export';
import type { Exported } from '../protocol/worker-api';
import { EXPORT_MARK } from '../workspace-names';

export const FORMATS = ['csv', 'json', 'html', 'png'] as const;
export const CONVENTIONS = { comma: COMMAS, semicolon: SEMICOLONS };

export interface ExportFlags {
  format?: (typeof FORMATS)[number];
  out: string;
  delimiter?: keyof typeof CONVENTIONS;
  json?: boolean;
}

export async function exportAsAsked(explorer: Explorer, { out, delimiter, ...flags }: ExportFlags): Promise<Exported> {
  const path = resolve(out);
  const { name, ext } = parse(path);
  const isFolder = /[/\\]$/.test(out) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const ending = isFolder ? undefined : FORMATS.find((each) => ext.toLowerCase() === `.${each}`);
  const format = flags.format ?? ending ?? 'csv';

  if (format === ending) {
    if (format === 'csv' || format === 'png')
      throw new InputError(`${out} is named like one file, but this export has several. Give --out a folder.`);
    const stem = name.endsWith(EXPORT_MARK) ? name.slice(0, -EXPORT_MARK.length) : name;
    const { files, notes } = await exportRun(explorer, format, dirname(path), { name: stem });
    const renamed = `The name has "${EXPORT_MARK}" added, so that the file is never read as a document.`;
    return { files, notes: stem === name ? [renamed, ...notes] : notes };
  }
  if (format !== 'png') return exportRun(explorer, format, path, { convention: delimiter && CONVENTIONS[delimiter] });
  const { picturesOf } = await import('./pictures');
  return { files: writeExports(explorer.run, picturesOf(explorer.queries), 'png', path), notes: [] };
}
