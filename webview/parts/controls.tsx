// The only module that knows the webview UI toolkit, which is no longer maintained and may need replacing.

import { provideVSCodeDesignSystem, vsCodeButton, vsCodeCheckbox } from '@vscode/webview-ui-toolkit';
import { h, type ComponentChildren } from 'preact';
import { isReport } from '../host';
import { whole } from '../../src/protocol/format';

// It takes its look from VS Code, so a report uses the browser's own controls.
if (!isReport) provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox());

interface ButtonProps {
  appearance?: 'primary' | 'secondary';
  title?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ appearance = 'secondary', ...props }: ButtonProps) {
  return isReport ? <button {...props} /> : h('vscode-button', { appearance, ...props });
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Checkbox({ onChange, checked, children }: CheckboxProps) {
  // The toolkit also reports the changes that the page itself makes.
  const report = ({ target }: Event) => (target as HTMLInputElement).checked !== checked && onChange(!checked);
  if (!isReport) return h('vscode-checkbox', { checked, onChange: report }, children);
  return (
    <label>
      <input type="checkbox" checked={checked} onChange={report} /> {children}
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  /** For screen readers only. */
  unlabelled?: boolean;
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, unlabelled, value, options, onChange }: SelectProps<Value>) {
  return (
    <label class="field">
      {!unlabelled && <span class="quiet">{label}</span>}
      <select
        aria-label={label}
        value={options.findIndex(([each]) => each === value)}
        onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)][0])}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface LinkProps {
  onClick: () => void;
  title?: string;
  'aria-pressed'?: boolean;
  children: ComponentChildren;
}

export function Link(props: LinkProps) {
  return <button class="link" {...props} />;
}

interface IconButtonProps {
  label: string;
  /** An SVG path in a square of 16. */
  icon: string;
  disabled?: boolean;
  onClick: () => void;
}

export const ICONS = {
  back: 'M7.5 3.5 3 8l4.5 4.5M3 8h10',
  forward: 'M8.5 3.5 13 8l-4.5 4.5M13 8H3',
  up: 'M3.5 10.5 8 6l4.5 4.5',
  down: 'M3.5 6 8 10.5 12.5 6',
  previous: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  remove: 'm4.5 4.5 7 7m0-7-7 7',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.25 3.25 0 0 1 0 6.5H7',
};

export function IconButton({ label, icon, ...props }: IconButtonProps) {
  return (
    <button class="icon" aria-label={label} title={label} {...props}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

export function Pager({
  page,
  size,
  total,
  onChange,
}: {
  page: number;
  size: number;
  total: number;
  onChange: (page: number) => void;
}) {
  const last = Math.min(total, (page + 1) * size);
  const range = (
    <span class="quiet">{`${whole(Math.min(last, page * size + 1))}–${whole(last)} of ${whole(total)}`}</span>
  );
  if (total <= size || isReport) return total > 0 ? range : null;
  return (
    <span class="actions">
      {range}
      <IconButton
        label="Previous page"
        icon={ICONS.previous}
        disabled={page === 0}
        onClick={() => onChange(page - 1)}
      />
      <IconButton label="Next page" icon={ICONS.next} disabled={last === total} onClick={() => onChange(page + 1)} />
    </span>
  );
}

/** A heading, with its controls at the other end of the line. */
export function Section({
  title,
  controls,
  children,
}: {
  title: ComponentChildren;
  controls?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section>
      <div class="section-head">
        <h3>{title}</h3>
        {controls}
      </div>
      {children}
    </section>
  );
}

export function Failure({ message }: { message: string }) {
  return (
    <p role="alert" class="note error">
      {message}
    </p>
  );
}
