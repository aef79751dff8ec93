// From nested data to a table. JSON, XML and front matter are all parsed into this one kind of tree.

import { namesDate, namesText, roleOf } from '../tables/column-names';
import type { Table } from '../tables/table';
import type { Span } from '../types';

/** Lists that belong to a record, as a paper's references and an issue's comments do. */
const APPENDED = /^(ref|cit|comment|repl|author|version|attachment)/i;

/** A list is several children with one name. A leaf's span is its value. */
export interface Node extends Span {
  name: string;
  children?: Node[];
}

/** Adds a record as a row, with a column such as "user.name" for each path to a value. Returns the row's number. */
export function addRecord(table: Table, record: Node): number {
  const row = table.addRow(record.start);
  const visit = (node: Node, path: string) => {
    if (!node.children) table.column(path || 'text').add(row, node);
    for (const child of node.children ?? [])
      visit(child, path && child.name ? `${path}.${child.name}` : path || child.name);
  };
  visit(record, '');
  return row;
}

/** Goes down through what only wraps the records, as in {"meta": {…}, "data": […]}. */
export function findRecords(root: Node): Node[] {
  for (let node = root; node.children;) {
    const { children } = node;
    const groups = new Map<string, Node[]>();
    for (const child of children) {
      if (!groups.has(child.name)) groups.set(child.name, []);
      groups.get(child.name)?.push(child);
    }
    const sizeOf = (nodes: Node[]) => nodes.reduce((sum, { start, end }) => sum + end - start, 0);
    const largest = [...groups.values()].reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a), []);
    if (largest.length === 0) break;

    const columns = asColumns(groups);
    if (columns) return transpose(columns);
    if (isRecord(children, largest)) break;
    if (largest.length > 1) return largest;
    if (children.length > 1 && haveLikeFields(children)) return children;
    node = largest[0];
  }
  return [root];
}

/** Whether the largest of a node's fields is a part of it, and not its reason for being there. */
function isRecord(fields: Node[], [largest, ...more]: Node[]): boolean {
  if (!largest.children && (more.length === 0 || largest.name === '')) return true;
  const others = fields.map(({ name }) => name).filter((name) => name !== largest.name);
  return (
    others.some((name) => roleOf(name) === 'text') ||
    (others.some((name) => roleOf(name) === 'title') && APPENDED.test(largest.name)) ||
    (others.some((name) => namesDate(name) || namesText(name)) && !has(largest, namesDate))
  );
}

function has(node: Node, test: (name: string) => boolean): boolean {
  return node.children?.some((child) => test(child.name) || has(child, test)) ?? false;
}

/** Whether each shares a field with the first. */
function haveLikeFields(nodes: Node[]): boolean {
  const names = new Set(nodes[0].children?.map(({ name }) => name));
  return nodes.every(({ children }) => children?.some(({ name }) => names.has(name)));
}

/** Data frames are saved by column: {"year": […], "text": […]}, or {"year": {"0": …}, "text": {"0": …}}. */
function asColumns(groups: Map<string, Node[]>): [string, Node[]][] | undefined {
  const columns = Array.from(groups, ([name, nodes]): [string, Node[]] => [
    name,
    nodes.length === 1 && /^\d+$/.test(nodes[0].children?.[0]?.name ?? '') ? (nodes[0].children ?? []) : nodes,
  ]);
  const { length } = columns[0][1];
  const isFrame = columns.every(([, cells]) => cells.length === length && !cells[0].children);
  return isFrame && length > 1 && columns.length > 1 ? columns : undefined;
}

function transpose(columns: [string, Node[]][]): Node[] {
  return columns[0][1].map((first, row) => ({
    ...first,
    children: columns.map(([name, cells]) => ({ ...cells[row], name })),
  }));
}
