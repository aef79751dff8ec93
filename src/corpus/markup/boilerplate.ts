// What publishers and databases add to an abstract. Left in, it makes a topic of its own.

import { replacing, type Step } from './excerpt';

/** It follows the last sentence, and soon gives a year or a company. */
const NOTICE =
  /(?<=[.!?)]\s{0,20})(?:Crown\s+)?(?:Copyright\s+)?(?:©|(?<!\d)\([Cc]\))(?=[^]{0,80}?(?:[12]\d{3}\b|Ltd|Inc\b|Author|rights))[^]{0,200}$/g;
const HEADINGS = 'Background|Introduction|Objective|Aim|Purpose|Method|Design|Setting|Result|Finding|Conclusion';
/** Not at the very start, where "Design: a history" may be a title. */
const HEADING = new RegExp(`\\b(?:(?:${HEADINGS.toUpperCase()})S?|(?<=[.\\n]\\s?)(?:${HEADINGS})s?|Background):`, 'g');

export const BOILERPLATE: Step[] = [
  // A closing copyright notice.
  ...['©', '(C)', '(c)'].map((sign) => replacing(sign, NOTICE, ' ')),
  replacing('[No abstract', /\[No abstract available\]/g, ' '),
  replacing('(#br)', /(?:Abstract)?\(#br\)/g, ' '),
  replacing('(ABSTRACT', /\(ABSTRACT TRUNCATED AT \d+ WORDS\)/g, ' '),
  // The headings of a structured abstract.
  replacing(':', HEADING, ' '),
  replacing('。', /[[【](?:(?:目的|意义|方法|过程|结果|结论|局限|应用背景|文献范围)[/／]?)+[\]】]/g, ' '),
  // Chinese journals close with counts of figures, tables and references.
  replacing('。', /(?:(?:图|表|参考文献)\s?\d+[。.,，\s]*){1,3}$/g, ' '),
];
