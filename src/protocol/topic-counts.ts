export const TOPIC_COUNTS_HINT = 'Expected numbers of topics such as 10,20,40, or a range such as 10-50 or 10-50:5';
/** A range with no step gets a round one that gives about this many numbers at most. */
const MOST_IN_RANGE = 9;

/** Numbers and ranges, as users type them. Undefined if the text is anything else. */
export function parseTopicCounts(text: string): number[] | undefined {
  const parts = text
    .normalize('NFKC')
    .replace(/\s*(-|–|\.\.|to)\s*/g, '-')
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map((part) => /^([1-9]\d{0,3})(?:[-:]([1-9]\d{0,3})(?::([1-9]\d*))?)?$/.exec(part));
  const lists = parts.map((match) =>
    match ? rangeOf(Number(match[1]), Number(match[2] ?? match[1]), Number(match[3])) : [],
  );
  return lists.length > 0 && lists.every(({ length }) => length > 0) ? lists.flat() : undefined;
}

function rangeOf(from: number, to: number, given: number): number[] {
  const step = given || ([1, 2, 5, 10, 20, 50, 100, 200].find((size) => (to - from) / size < MOST_IN_RANGE) ?? 500);
  return to < from ? [] : [...Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step), to];
}
