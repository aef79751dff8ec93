// Which columns hold a table's text. Where two readings are about equally likely, the user is asked.

import { depthOf, type Role } from './column-names';
import type { Profile } from './profiles';

/** With fewer words in a cell, a column that is not named as text holds labels. */
const PROSE_WORDS = 6;
/** How many times its length a column counts for, by its name. A survey's question may have "time" in it. */
const WEIGHTS: Partial<Record<Role, number>> = {
  abstract: 10,
  text: 10,
  remark: 3,
  summary: 3,
  dated: 1,
  bookkeeping: 1,
};
const CLEAR_LEAD = 2.5;

const weightOf = ({ role }: Profile) => (role ? (WEIGHTS[role] ?? 0) : 1);
const scoreOf = (each: Profile) => (weightOf(each) * each.words * each.filledRows) / depthOf(each.name);

export function holdsProse(profile: Profile): boolean {
  return weightOf(profile) > 0 && profile.words >= PROSE_WORDS;
}

/** Undefined if it is not evident. `alone` says that the table is the whole corpus, so some column must be its text. */
export function evidentText(profiles: Profile[], alone: boolean, mayAsk: boolean): string[] | undefined {
  const wordy = profiles.filter(({ words }) => words > 0);
  const bodies = wordy.filter((each) => weightOf(each) > 1 || holdsProse(each));
  // Beside an abstract, only a full text can compete.
  const hasAbstract = bodies.some((each) => each.role === 'abstract' && (holdsProse(each) || !bodies.some(holdsProse)));
  const [body, ...others] = bodies
    .filter(({ role }) => !hasAbstract || role === 'abstract' || role === 'text')
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  // A review's summary is its title.
  const heads = (role: Role) => wordy.find((each) => each.role === role && each !== body);
  const title = heads('title') ?? (hasAbstract ? undefined : heads('summary'));

  if (!body) {
    // Deep in a table among others, a title is more likely a person's.
    if (title && (alone || depthOf(title.name) < 2)) return [title.name];
    const unnamed = wordy.filter(({ role }) => !role);
    return !alone ? [] : unnamed.length === 1 ? [unnamed[0].name] : undefined;
  }
  // Posts and their comments may share a file, each with a name of its own for the text. An article has both its parts.
  const companions = others.filter(
    (each) => weightOf(each) === WEIGHTS.text && (!shareRows(each, body) || (!mayAsk && each.role !== body.role)),
  );
  const isRival = (each: Profile) =>
    scoreOf(body) < CLEAR_LEAD * scoreOf(each) ||
    (each.role === body.role && depthOf(each.name) === 1 && holdsProse(each));
  if (mayAsk && others.some((each) => each !== title && !companions.includes(each) && isRival(each))) return undefined;
  const texts = [body, ...companions].sort((a, b) => Number(b.role === 'abstract') - Number(a.role === 'abstract'));
  return [...(title ? [title] : []), ...texts].map(({ name }) => name);
}

function shareRows(a: Profile, b: Profile): boolean {
  const rows = new Set(a.column.rows);
  return b.column.rows.some((row) => rows.has(row));
}
