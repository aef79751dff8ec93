// Every token's span, in every text format, is that token as the format writes it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { fit } from '../../src/pipeline/fit';
import { allPages, markedIn, textIn } from '../support/exploring';
import { folderWith } from '../support/files';

/** Each spelling, and the word that it is. */
const WORDS = {
  Canal: 'canal',
  über: 'über',
  'nai\u0308ve': 'naïve',
  '𝒜𝒷𝒸': 'abc',
  Россия: 'россия',
  'clerk’s': 'clerk',
  图书馆: '图书馆',
  the: null,
};
const GAPS = [
  ' ',
  '. ',
  ' 😀 ',
  ', ',
  ' "',
  '" ',
  ' — ',
  '\u00a0',
  ' 12 ',
  '; ',
  ' & ',
  '\n',
  ' <br /> ',
  ` https://example.org/${'x'.repeat(300)} `,
];

const asciiJson = (text) =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const entities = (text) => text.replace(/[^ -%'-~\n]/gu, (character) => `&#${character.codePointAt(0)};`);
const wrapped = (indent) => (text) => text.replaceAll('\n', `\n${indent}`);
const eachRow =
  (row, head = '', separator = '\n', foot = '') =>
  (rows) =>
    head + rows.map(row).join(separator) + foot;

/** How each format writes a text, and a file of records. Some have the body before the title. */
const FORMATS = {
  'a.csv': [
    (text) => text.replaceAll('"', '""'),
    eachRow(([title, body]) => `"${body}",1990,"${title}"`, 'text,year,title\n'),
  ],
  'a.tsv': [(text) => text.replace(/[\n"]/g, ' '), eachRow(([title, body]) => `${title}\t${body}`, 'title\ttext\n')],
  'a.json': [
    asciiJson,
    eachRow(([title, body]) => `{"a": {"text": "${body}"},\n"title": "${title}"}`, '[', ',\n', ']'),
  ],
  'a.jsonl': [
    (text) => JSON.stringify(text).slice(1, -1),
    eachRow(([title, body]) => `{"title":"${title}","text":"${body}"}`),
  ],
  'a.xml': [
    (text) => entities(text).replaceAll('<', '&lt;'),
    eachRow(([title, body]) => `<r><title>${title}</title><text>${body}</text></r>`, '<all>', '\n', '</all>'),
  ],
  'a.ris': [wrapped(''), eachRow(([title, body]) => `TY  - JOUR\nAB  - ${body}\nTI  - ${title}\nER  - \n`)],
  'a.nbib': [wrapped('      '), eachRow(([title, body]) => `PMID- 1\nTI  - ${title}\nAB  - ${body}\n`)],
  'a.bib': [
    (text) => text.replaceAll('ü', '\\"{u}').replaceAll('&', '\\&'),
    eachRow(([title, body]) => `@book{k, abstract = {${body}},\ntitle = {${title}}}`),
  ],
  'a.html': [
    entities,
    eachRow(([title, body]) => `<h1 class="x">${title}</h1><script>var a;</script><p>${body}`, '<html>'),
  ],
  'a.md': [
    String,
    eachRow(([title, body]) => `# ${title}\n\n\`\`\`\ncode\n\`\`\`\n${body}\n`, '---\ndate: 1990\n---\n'),
  ],
  'a.txt': [String, eachRow(([title, body]) => `${title}\n\n${body}\n`)],
};

const text = (maxLength) =>
  fc
    .array(fc.tuple(fc.constantFrom(...Object.keys(WORDS)), fc.constantFrom(...GAPS)), {
      minLength: 1,
      maxLength,
      size: 'max',
    })
    .map((pairs) => [['Canal', ' '], ...pairs]);
const file = fc.record({
  records: fc.array(fc.tuple(text(5), text(450)), { minLength: 2, maxLength: 4 }),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  mark: fc.constantFrom('', '\ufeff'),
});

test.each(Object.entries(FORMATS))('%s', async (name, [escape, write]) => {
  const property = fc.asyncProperty(file, async ({ records, lineEnd, mark }) => {
    const content = write(records.map((texts) => texts.map((pairs) => escape(pairs.flat().join(''))))).replaceAll(
      '\n',
      lineEnd,
    );
    const folder = folderWith({ [name]: mark + content });
    const { run } = await fit(folder, { overrides: { topics: 1, sweeps: 1, threads: 1 } });
    const { tokens, documents } = run.corpus;
    expect(readFileSync(join(folder, name), 'utf8')).toBe(mark + content);

    const spellings = records
      .flat(2)
      .map(([word]) => word)
      .filter((word) => WORDS[word]);
    expect(Array.from(tokens.words, (word) => tokens.vocabulary[word])).toEqual(spellings.map((word) => WORDS[word]));
    expect(Array.from(tokens.offsets, (at, token) => content.substr(at, tokens.lengths[token]))).toEqual(
      spellings.map(escape),
    );

    // With one topic, a passage's marked pieces are all its words, as a reader sees them.
    const explorer = new Explorer(run);
    const passages = (await allPages((page) => explorer.queries.passages(1, null, page))).sort(
      (a, b) => a.document - b.document,
    );
    expect(passages.flatMap(markedIn)).toEqual(spellings);
    for (const { document } of passages) {
      const [range] = (await explorer.locate(document)).parts;
      const part = documents.firstParts[document];
      expect(range.start).toEqual({ line: documents.lines[document], column: documents.columns[document] });
      expect(textIn(content, range)).toBe(content.slice(documents.parts.starts[part], documents.parts.ends[part]));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
