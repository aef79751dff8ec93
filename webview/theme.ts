// Colours for canvases, which cannot use the theme's CSS variables themselves.

import { useEffect, useState } from 'preact/hooks';
import type { Look } from '../src/charts/drawing';
import { colorOfTopic } from '../src/protocol/topic-style';

export function themeValue(name: string): string {
  return getComputedStyle(document.body).getPropertyValue(`--vscode-${name}`);
}

const thinned = (color: string, opacity: number) => `color-mix(in srgb, ${color} ${100 * opacity}%, transparent)`;

export function themeLook(): Look {
  const text = themeValue('foreground');
  return {
    font: themeValue('font-family'),
    text,
    quiet: themeValue('descriptionForeground'),
    background: themeValue('editor-background'),
    ink: (strength) => thinned(text, strength),
    topic: topicColor,
  };
}

export function topicColor(id: number, opacity = 1): string {
  return colorOfTopic(id, document.body.matches('.vscode-light, .vscode-high-contrast-light'), opacity);
}

/** For what belongs to no one topic. */
export function neutralColor(opacity: number): string {
  return thinned(themeValue('charts-blue'), opacity);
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
