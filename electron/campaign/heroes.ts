// Takes the difference between two states of a hero, and applies it to a third.
import type { GameParty } from '#shared/campaign/format-1';
import type { Difference, DifferenceOf } from '#shared/campaign/ledger';
import type { Party } from '#shared/campaign/model';
import { clamp } from '#shared/clamp';
import { isSame } from '#shared/same';
import { hero as heroSchema, MOST_LISTED, type Hero } from '#shared/scuffle/model';
import { MOST_GUMPTION } from '#shared/scuffle/terms';

const FIELDS = heroSchema.omit({ id: true }).keyof().options;
const MOST_HARM = heroSchema.shape.harm.maxValue ?? Infinity;

/** The hero without what only a game knows of them. */
export const sheetOf = ({ present, ...sheet }: Hero & { present?: boolean }): Hero => sheet;

export function heroDifferences(before: Hero, after: Hero): Difference[] {
  const changed = FIELDS.filter((field) => !isSame(before[field], after[field]));
  const fieldsOf = (hero: Hero) => Object.fromEntries(changed.map((field) => [field, hero[field]]));
  return changed.length > 0 ? [{ is: 'hero-changed', who: after.id, from: fieldsOf(before), to: fieldsOf(after) }] : [];
}

/** What turns one party into another, the mission aside. */
export function partyDifferences(before: Omit<Party, 'mission'>, after: Omit<Party, 'mission'>): Difference[] {
  const differences = before.crew
    .filter(({ id }) => !after.crew.some((hero) => hero.id === id))
    .map(({ id }): Difference => ({ is: 'hero-left', who: id }));
  for (const hero of after.crew) {
    const was = before.crew.find(({ id }) => id === hero.id);
    differences.push(...(was ? heroDifferences(was, hero) : [{ is: 'hero-joined', hero } as const]));
  }
  if (after.heat !== before.heat) differences.push({ is: 'heat-changed', by: after.heat - before.heat });
  if (!isSame(before.ladder, after.ladder)) differences.push({ is: 'ladder-set', ladder: after.ladder });
  return differences;
}

/** Each of `others` takes out one item that equals it. */
function without<T>(items: readonly T[], others: readonly T[]): T[] {
  const left = [...items];
  for (const other of others) {
    const place = left.findIndex((item) => isSame(item, other));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

function changedList<T>(now: T[], from: T[] = [], to: T[] = []): T[] {
  if (isSame(now, from)) return to;
  const kept = without(now, without(from, to));
  return [...kept, ...without(without(to, from), without(kept, from))].slice(0, MOST_LISTED);
}

/** The hero need not be as they were when the difference was made: an earlier one may have been undone since. */
export function changedHero(hero: Hero, { from, to }: DifferenceOf<'hero-changed'>): Hero {
  const moved = (field: 'max' | 'gumption' | 'harm'): number => hero[field] + (to[field] ?? 0) - (from[field] ?? 0);
  const max = clamp(moved('max'), Math.min(1, to.max ?? hero.max), MOST_GUMPTION);
  return {
    ...hero,
    ...to,
    max,
    gumption: clamp(moved('gumption'), 0, max),
    harm: clamp(moved('harm'), 0, MOST_HARM),
    knacks: changedList(hero.knacks, from.knacks, to.knacks),
    gear: changedList(hero.gear, from.gear, to.gear),
    conditions: changedList(hero.conditions, from.conditions, to.conditions),
  };
}

/** A crew with a game's figures in place of its own, and with whoever else is present in that game. */
export function crewAsIn(crew: readonly Hero[], { heroes }: GameParty): Hero[] {
  const newcomers = heroes.filter(({ id, present }) => present && !crew.some((hero) => hero.id === id));
  return [...crew.map((hero) => heroes.find(({ id }) => id === hero.id) ?? hero), ...newcomers].map(sheetOf);
}
