import type { BinRange, TimeFrame } from '../../src/protocol/views';
import { Select } from './controls';

interface Props {
  label: string;
  timeline: TimeFrame;
  period: BinRange;
  onChange: (period: BinRange) => void;
}

export function PeriodSelect({ label, timeline: { bins }, period: { from, to }, onChange }: Props) {
  return (
    <span class="actions">
      <Select
        label={label}
        value={from}
        options={bins.map((bin, at) => [at, bin.from])}
        onChange={(first) => onChange({ from: first, to: Math.max(first, to) })}
      />
      <span class="quiet">to</span>
      <Select
        unlabelled
        label={`${label}, until`}
        value={to}
        options={bins.map((bin, at) => [at, bin.to])}
        onChange={(last) => onChange({ from: Math.min(from, last), to: last })}
      />
    </span>
  );
}

/** A refit can leave fewer bins than a remembered period has. */
export function fitsIn(timeline: TimeFrame | null, period: BinRange): boolean {
  return period.to < (timeline?.bins.length ?? 0);
}
