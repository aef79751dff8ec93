// One HTML file with the editor's own views in it, and the answers to the questions that they ask without a click.

import { createHash } from 'node:crypto';
import { readBuiltFile } from '../../built-files';
import type { Quality } from '../../protocol/judgements';
import { queryKey, type Queries, type QueryName } from '../../protocol/queries';
import type { Heatmap, Overview } from '../../protocol/views';
import type { Explorer } from '../explorer/explorer';

export async function reportOf({ queries }: Explorer): Promise<string> {
  const answers: Record<string, unknown> = {};
  const answer = async <Name extends QueryName>(name: Name, ...args: Parameters<Queries[Name]>) => {
    answers[queryKey(name, args)] = await (queries[name] as (...given: unknown[]) => unknown)(...args);
  };
  // A topic may have been hidden for what it says, so nothing of it is in the file.
  const [overview, heatmap] = [queries.overview(), queries.heatmap()];
  const topics = overview.topics.filter(({ hidden }) => !hidden);
  const shownColumns = <Cell>(row: Cell[]) => row.filter((_, at) => topics.some(({ id }) => id === heatmap.owners[at]));
  answers[queryKey('overview', [])] = { ...overview, topics } satisfies Overview;
  answers[queryKey('heatmap', [])] = {
    words: shownColumns(heatmap.words),
    owners: shownColumns(heatmap.owners),
    shares: heatmap.shares.filter((_, row) => !overview.topics[row].hidden).map(shownColumns),
  } satisfies Heatmap;
  const quality = queries.quality();
  answers[queryKey('quality', [])] = {
    ...quality,
    topics: quality.topics.filter(({ id }) => topics.some((shown) => shown.id === id)),
  } satisfies Quality;
  await answer('methods');
  for (const { id } of topics) {
    await answer('topic', id, null);
    await answer('passages', id, null, 0);
  }

  const [script, style] = ['webview.js', 'webview.css'].map((name) =>
    readBuiltFile(name)
      .toString()
      .replace(/\/[/*]# sourceMappingURL.*/, ''),
  );
  const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  // With no "<" in it, nothing in the data can end its element.
  const data = JSON.stringify(answers).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Topics</title>
    <style>${style}</style>
  </head>
  <body data-page="report">
    <script type="application/json" id="answers">${data}</script>
    <script>${script}</script>
  </body>
</html>
`;
}
