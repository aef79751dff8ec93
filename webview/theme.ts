// Colours for canvases, which cannot use the theme's CSS variables themselves.

import { useEffect, useState } from 'preact/hooks';

/** Steps of this angle keep any run of ids far apart in hue. */
const GOLDEN_ANGLE = 137.508;

export function themeValue(name: string): string {
  return getComputedStyle(document.body).getPropertyValue(`--vscode-${name}`);
}

/** A topic has this colour everywhere. All are equally light, at a level that suits the theme. */
export function topicColor(id: number, opacity = 1): string {
  const onLight = document.body.matches('.vscode-light, .vscode-high-contrast-light');
  return `oklch(${onLight ? 0.56 : 0.75} 0.13 ${((110 + id * GOLDEN_ANGLE) % 360).toFixed(1)} / ${opacity})`;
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
