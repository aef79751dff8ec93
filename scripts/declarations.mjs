// Writes dist/types: the API's declarations, which need no other package. The recipe's type is zod's in the source, so
// here it is spelt out from the JSON schema.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

function typeOf(schema) {
  const choices = schema.enum ?? ('const' in schema && [schema.const]);
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (schema.type === 'array') return `Array<${typeOf(schema.items)}>`;
  return [schema.type].flat().join(' | ').replace('integer', 'number');
}

export function writeDeclarations({ properties }) {
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync('src/api.ts', 'utf8'), {});
  if (diagnostics.length > 0) throw new Error(`src/api.ts: ${diagnostics[0].messageText}`);
  const keys = Object.entries(properties)
    .filter(([, { description }]) => description)
    .map(([key, schema]) => `  /** ${schema.description} */\n  ${key}?: ${typeOf(schema)};\n`);
  mkdirSync('dist/types/pipeline', { recursive: true });
  writeFileSync('dist/types/api.d.ts', outputText);
  writeFileSync(
    'dist/types/pipeline/recipe.d.ts',
    `/** The keys of topics.json. */\nexport interface Recipe {\n${keys.join('')}}\n`,
  );
}
