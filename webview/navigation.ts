// Where the view is, where it has been, and how each page's controls stood.

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Place, Route } from '../src/protocol/view-api';

const MAX_VISITS = 100;

export const START: Place = {
  visits: [{ route: { page: 'topics' }, controls: {}, scroll: 0 }],
  current: 0,
  preferences: {},
};

type Visit = Place['visits'][number];

export function changeVisit(place: Place, change: Partial<Visit>): Place {
  return { ...place, visits: place.visits.with(place.current, { ...place.visits[place.current], ...change }) };
}

export function go(place: Place, route: Route, replace = false): Place {
  if (JSON.stringify(route) === JSON.stringify(place.visits[place.current].route)) return place;
  const before = changeVisit(place, { scroll: scrollY }).visits.slice(0, place.current + (replace ? 0 : 1));
  // Another period or side of the same thing is still that page, and stays where it is.
  const { route: from } = place.visits[place.current];
  const isSameThing = from.page === route.page && subjectOf(from) === subjectOf(route);
  const visits = [...before, { route, controls: {}, scroll: isSameThing ? scrollY : 0 }].slice(-MAX_VISITS);
  return { ...place, visits, current: visits.length - 1 };
}

export function subjectOf(route: Route): string {
  return `${route.page} ${'id' in route ? route.id : 'word' in route ? route.word : ''}`;
}

export function step(place: Place, by: number): Place {
  return place.visits[place.current + by]
    ? { ...changeVisit(place, { scroll: scrollY }), current: place.current + by }
    : place;
}

export const Navigation = createContext<{ place: Place; move: (change: (place: Place) => Place) => void }>({
  place: START,
  move() {},
});

export function useGo(): (route: Route) => void {
  const { move } = useContext(Navigation);
  return (route) => move((place) => go(place, route));
}

/** State that belongs to this visit, and is there again on coming back to it. */
export function useControl<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { place, move } = useContext(Navigation);
  const set = (value: Value) =>
    move((now) => changeVisit(now, { controls: { ...now.visits[now.current].controls, [name]: value } }));
  return [(place.visits[place.current].controls[name] as Value | undefined) ?? initial, set];
}

/** State that holds from page to page. */
export function usePreference<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { place, move } = useContext(Navigation);
  const set = (value: Value) => move((now) => ({ ...now, preferences: { ...now.preferences, [name]: value } }));
  return [(place.preferences[name] as Value | undefined) ?? initial, set];
}
