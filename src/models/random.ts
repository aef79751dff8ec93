/** A seeded source of whole numbers below a bound: a Weyl sequence through MurmurHash3's finaliser. */
export function seededIntegers(seed: number): (bound: number) => number {
  let state = mix(seed);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor((mix(state) / 2 ** 32) * bound);
  };
}

export function shuffle<Item>(items: Item[], random: (bound: number) => number): Item[] {
  for (let place = items.length - 1; place > 0; place--) {
    const other = random(place + 1);
    [items[place], items[other]] = [items[other], items[place]];
  }
  return items;
}

function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
