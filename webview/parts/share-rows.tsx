import type { ComponentChildren } from 'preact';
import { percent } from '../../src/protocol/format';
import { topicColor } from '../theme';
import { TopicLink } from './topic-name';

export interface ShareRow {
  key: string | number;
  name: ComponentChildren;
  share: number;
  color?: string;
  /** By default, the share as a percentage. */
  figure?: string;
  action?: ComponentChildren;
  /** For a click on the bar. The keyboard has the action. */
  onClick?: () => void;
}

/** Named bars, of which the longest is `full` or else the largest share. */
export function ShareRows({ rows, full }: { rows: ShareRow[]; full?: number }) {
  const longest = full ?? Math.max(...rows.map(({ share }) => share));
  return (
    <ul class="share-rows">
      {rows.map(({ key, name, share, color, figure, action, onClick }) => (
        <li key={key} style={color ? { '--topic': color } : undefined}>
          <span class="name">{name}</span>
          <span class={onClick && 'clickable'} onClick={onClick}>
            <span class="bar" style={{ width: percent(share / longest || 0) }} />
          </span>
          <span class="quiet figure">{figure ?? percent(share)}</span>
          {action}
        </li>
      ))}
    </ul>
  );
}

export function topicRow(id: number, share: number): ShareRow {
  return { key: id, name: <TopicLink id={id} />, share, color: topicColor(id) };
}
