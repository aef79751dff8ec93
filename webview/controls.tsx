// The only module that knows the webview UI toolkit, which is no longer maintained and may need replacing.

import { provideVSCodeDesignSystem, vsCodeButton, vsCodeCheckbox } from '@vscode/webview-ui-toolkit';
import { h, type ComponentChildren } from 'preact';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox());

interface ButtonProps {
  appearance?: 'primary' | 'secondary';
  title?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ appearance = 'secondary', ...props }: ButtonProps) {
  return h('vscode-button', { appearance, ...props });
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Checkbox({ onChange, ...props }: CheckboxProps) {
  return h('vscode-checkbox', {
    ...props,
    onChange: ({ target }: Event) => onChange((target as HTMLInputElement).checked),
  });
}

export function Failure({ message }: { message: string }) {
  return (
    <p role="alert" class="error">
      {message}
    </p>
  );
}
