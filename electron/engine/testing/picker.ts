/** A small seeded source of choices, so that one integer can stand for a step that depends on the state of play. */
export function pickerFrom(seed) {
  let state = seed;
  // Mulberry32.
  const share = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const pick = {
    number: (least, most) => least + share() * (most - least),
    whole: (least, most) => Math.floor(pick.number(least, most + 1)),
    odds: (chance) => share() < chance,
    one: (items) => items[pick.whole(0, items.length - 1)],
    some: (items, chance = 0.5) => items.filter(() => pick.odds(chance)),
    /** Calls one of the `[weight, make]` pairs. */
    weighted(choices) {
      let left = share() * choices.reduce((sum, [weight]) => sum + weight, 0);
      return choices.find(([weight]) => (left -= weight) < 0)[1]();
    },
  };
  return pick;
}
