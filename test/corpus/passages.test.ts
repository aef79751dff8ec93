import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitPassages } from '../../src/corpus/passages';

function split(text) {
  const words = [...text.matchAll(/\w+|图书馆|\p{sc=Han}{2}/gu)];
  const [starts, ends] = [words.map(({ index }) => index), words.map((word) => word.index + word[0].length)];
  return splitPassages(text, words.length, { starts, ends }).map(({ start, end }) => text.slice(start, end));
}
const sentence = (words) => `Word ${'word '.repeat(words - 2)}end.`;
const sentences = (count) => new Array(count).fill(sentence(10)).join(' ');
const wordCounts = (passages) => passages.map((passage) => passage.split(/\s+/).length);

test('an abstract stays whole', () => {
  expect(split(`\n  ${sentences(28)}\n`)).toEqual([sentences(28)]);
});

test('one long line is cut at sentence ends into even passages', () => {
  expect(split(sentences(100))).toEqual(new Array(5).fill(sentences(20)));
});

test.each(['\n\n', '\r\n\r\n', '\r', '\n'])("a paragraph's end (%j) is worth a detour", (gap) => {
  expect(split(sentences(17) + gap + sentences(23))).toEqual([sentences(17), sentences(23)]);
});

test('abbreviations, initials and wrapped lines do not end a sentence', () => {
  const text = `${sentences(18)} ${'Word '.repeat(18)}of\nMr. J. Smith in the U.S. Navy ${sentence(25)} ${sentences(17)}`;
  expect(split(text)[0]).toBe(sentences(18));
});

test('text with no punctuation is cut between words', () => {
  expect(wordCounts(split('word '.repeat(600)))).toEqual([200, 200, 200]);
});

test('quotation marks stay with their sentences', () => {
  const quoted = `“${sentences(20)}”`;
  expect(split(`${quoted} ${quoted}`)).toEqual([quoted, quoted]);
});

test('Chinese is cut at its own full stops', () => {
  expect(split('图书馆提供数字资源服务。'.repeat(120))).toEqual(
    new Array(3).fill('图书馆提供数字资源服务。'.repeat(40)),
  );
});

test('passages hold all the text once, and none is far from 200 words', () => {
  const piece = fc.tuple(fc.integer({ min: 2, max: 150 }), fc.constantFrom(' ', '\n', '\r\n\r\n', '  '));
  const property = fc.property(fc.array(piece, { minLength: 10, maxLength: 60 }), (pieces) => {
    const text = pieces.map(([words, gap]) => sentence(words) + gap).join('');
    const passages = split(text);
    expect(passages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    if (passages.length > 1) expect(wordCounts(passages).filter((count) => count < 30 || count > 370)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
