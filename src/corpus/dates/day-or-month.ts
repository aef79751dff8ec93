// Whether 03/04/2021 starts with the day, decided once for all the dates that belong together.

import { OpenQuestion } from '../../errors';
import { MONTH_NAMES, type DateFields, type DateOrder } from './spellings';

type Dates = (DateFields | undefined)[];

/** The order that at least `least` dates show. A few against the rest are mistakes; more mean that both are in use. */
export function orderShownBy(dates: Dates, least = 1): DateOrder | undefined {
  const countOver12 = (field: 'first' | 'second') =>
    dates.filter((date) => date?.first && Number(date[field]) > 12).length;
  const [dayFirst, monthFirst] = [countOver12('first'), countOver12('second')];
  const most = Math.max(dayFirst, monthFirst);
  if (most < least || most <= 4 * Math.min(dayFirst, monthFirst)) return undefined;
  return monthFirst > dayFirst ? 'month-first' : 'day-first';
}

/** Throws the question, unless no date depends on it. `describe` names the date at an index. */
export function askForOrder(
  dates: Dates,
  describe: (index: number) => string,
  fileOf: (index: number) => string | undefined,
): DateOrder {
  if (!dates.some((date) => date?.first)) return 'day-first';
  const pairs = dates.map((date) => [Number(date?.first), Number(date?.second)]);
  const open = pairs.findIndex(
    ([first, second]) => first !== second && first <= 12 && second <= 12 && first * second > 0,
  );
  if (open < 0) return pairs.some(([first]) => first > 12) ? 'day-first' : 'month-first';

  const [first, second] = pairs[open];
  const spelt = (day: number, month: number) => `${day} ${MONTH_NAMES[month - 1].replace(/./, (c) => c.toUpperCase())}`;
  throw new OpenQuestion(
    `${describe(open)} could start with the day or with the month. ` +
      'Set "dateOrder" in topics.json to "day-first" or "month-first".',
    {
      key: 'dateOrder',
      file: fileOf(open),
      title: `${describe(open)}. Which day is that?`,
      options: [
        { label: spelt(first, second), detail: 'The day comes first', value: 'day-first' },
        { label: spelt(second, first), detail: 'The month comes first', value: 'month-first' },
      ],
    },
  );
}
