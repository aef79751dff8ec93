import type { ComponentChildren } from 'preact';

/** Figures in rows, as wide as the page. `head` is its header cells, and its children are its rows. */
export function Table({ head, children }: { head: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="scrolls data whole">
      <table>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Columns({ names }: { names: (string | false)[] }) {
  return names
    .filter((name) => name !== false)
    .map((name) => (
      <th key={name} scope="col">
        {name}
      </th>
    ));
}
