// The only module that knows the webview UI toolkit, which is no longer maintained and may need replacing.

import { provideVSCodeDesignSystem, vsCodeButton, vsCodeProgressRing } from '@vscode/webview-ui-toolkit';
import { h, type ComponentChildren } from 'preact';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeProgressRing());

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

export function Spinner() {
  return h('vscode-progress-ring', { 'aria-label': 'Working' });
}
