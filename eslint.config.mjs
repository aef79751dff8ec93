import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The layers that each layer may import. ARCHITECTURE.md says why. */
const LAYERS = {
  corpus: [],
  text: [],
  models: [],
  store: ['models/catalogue'],
  analysis: ['corpus/dates', 'models/tokens', 'models/tot/curves'],
  protocol: [],
  charts: ['protocol'],
  pipeline: ['corpus', 'text', 'models', 'analysis', 'store', 'protocol'],
  worker: ['pipeline', 'models/catalogue', 'protocol', 'store'],
  cli: ['pipeline', 'models/catalogue', 'store', 'protocol', 'charts'],
  extension: ['protocol', 'store/runs-folder'],
};
/** These know nothing of files, the terminal or the editor. */
const PURE_LAYERS = ['text', 'analysis', 'protocol', 'charts'];

/** Types cost nothing at run time, so they may come from any layer. */
const restrict = (files, patterns) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: patterns.map((regex) => ({ regex, allowTypeImports: true })) },
    ],
  },
});

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) =>
  restrict(
    [`src/${layer}/**`],
    [
      `^(\\.\\./)+(?!(${[layer, ...allowed].join('|')})\\b)(${Object.keys(LAYERS).join('|')})/`,
      ...(layer === 'extension' ? [] : ['^vscode$']),
      ...(PURE_LAYERS.includes(layer) ? ['^node:'] : []),
    ],
  ),
);

export default ts.config(
  { ignores: ['dist', 'sample', '.vscode-test'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs', 'test/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'bench/**/*.ts', 'webview/**/*.{ts,tsx}'],
    ignores: ['src/*/kernel/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // AssemblyScript has 64-bit integers.
  { files: ['src/*/kernel/**'], rules: { 'no-loss-of-precision': 'off' } },
  layerRules,
  restrict(['webview/**/*.{ts,tsx}'], ['/src/(?!protocol/|charts/)', '^node:', '^vscode$']),
);
