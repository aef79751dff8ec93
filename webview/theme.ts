// Colours for canvases, which cannot use the theme's CSS variables themselves.

import { useEffect, useState } from 'preact/hooks';
import { colorOfTopic } from '../src/protocol/topic-style';

export function themeValue(name: string): string {
  return getComputedStyle(document.body).getPropertyValue(`--vscode-${name}`);
}

/** The text's colour, thinned. */
export function ink(strength: number): string {
  return `color-mix(in srgb, ${themeValue('foreground')} ${100 * strength}%, transparent)`;
}

export function topicColor(id: number, opacity = 1): string {
  return colorOfTopic(id, document.body.matches('.vscode-light, .vscode-high-contrast-light'), opacity);
}

/** For what belongs to no one topic. */
export function neutralColor(opacity: number): string {
  return `color-mix(in srgb, ${themeValue('charts-blue')} ${100 * opacity}%, transparent)`;
}

/** A report has no editor to give it a theme, so it follows the reader's system. */
export function followSystemTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => (document.body.className = dark.matches ? 'vscode-dark' : 'vscode-light');
  dark.addEventListener('change', apply);
  apply();
}

/** Counts the theme's changes, so that the component renders again after each. */
export function useThemeChanges(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const observer = new MutationObserver(() => setChanges((count) => count + 1));
    observer.observe(document.body, { attributes: true });
    return () => observer.disconnect();
  }, []);
  return changes;
}
