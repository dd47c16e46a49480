import { factionOf } from '#shared/battle/factions';
import type { Battle, Scenario, Profile, SidePlan } from '#shared/battle/model';
import { UNIT_TYPES, type Side, type UnitType } from '#shared/battle/terms';
import type { Limit } from '#shared/battle/views';
import type { Refusal } from '#shared/game/refusal';
import { count } from '#shared/words';
import { broken } from './refusals';
import { armyOf } from './units';

interface Cap {
  /** The type that is capped; null for the army as a whole. */
  type: UnitType | null;
  most: number;
  have: number;
  why: string;
}

/** How many units the side takes the field with. */
export function strengthOf({ rules, readyForces }: Scenario, side: Side): number {
  const { fixed, limits } = rules.sides[side];
  return fixed ? readyForces[side].length : limits.units;
}

const isFixed = (battle: Battle, side: Side): boolean => battle.rules.sides[side].fixed ?? false;

/** A fixed force's places for one troop, and how many of them are filled. */
const postsFor = (battle: Battle, side: Side, troop: string) => ({
  troop,
  want: battle.readyForces[side].filter(({ profile }) => profile === troop).length,
  have: armyOf(battle, side).filter(({ profile }) => profile.name === troop).length,
});

function postsOf(battle: Battle, side: Side): ReturnType<typeof postsFor>[] {
  const troops = [
    ...battle.readyForces[side].map(({ profile }) => profile),
    ...armyOf(battle, side).map(({ profile }) => profile.name),
  ];
  return [...new Set(troops)].map((troop) => postsFor(battle, side, troop));
}

function refuseChange(battle: Battle, side: Side, { troop, want, have }: ReturnType<typeof postsFor>): Refusal {
  const extra = want > 0 ? 'No more in the fixed force' : 'Not in the fixed force';
  const title = have > want ? extra : 'Missing from the fixed force';
  const text = `This scenario gives ${factionOf(battle, side).name} ${count(want, 'unit')} of ${troop}, not ${have}.`;
  return broken('force-limit', 'printed', { title, text, about: `${side}:${troop}` });
}

export function mostOfType({ units, walkers, typeShare }: SidePlan['limits'], type: UnitType): number {
  return Math.min(Math.floor(units * typeShare + 1e-9), type === 'W' ? walkers : Infinity);
}

function capsOf(battle: Battle, side: Side): Cap[] {
  const { limits } = battle.rules.sides[side];
  const { units, walkers } = limits;
  const army = armyOf(battle, side);
  const ofOneType = mostOfType(limits, 'I');
  const byType = UNIT_TYPES.map((type): Cap => {
    const have = army.filter((unit) => unit.profile.type === type).length;
    if (type === 'W' && walkers < ofOneType) {
      const allowed = walkers === 0 ? 'no walkers' : `at most ${count(walkers, 'walker')}`;
      return { type, most: walkers, have, why: `${factionOf(battle, side).name} may have ${allowed}` };
    }
    return { type, most: ofOneType, have, why: `No more than ${ofOneType} of the ${units} units may be of one type` };
  });
  return [
    {
      type: null,
      most: units,
      have: army.length,
      why: `${factionOf(battle, side).name} must field ${count(units, 'unit')}`,
    },
    ...byType,
  ];
}

const NOUNS: Record<UnitType, string> = { I: 'infantry unit', V: 'vehicle', W: 'walker' };

function refuse(battle: Battle, side: Side, cap: Cap, have: number): Refusal {
  const noun = cap.type ? NOUNS[cap.type] : 'unit';
  const title = `Too ${have > cap.most ? 'many' : 'few'} ${noun}s`;
  const text = cap.type
    ? `${cap.why}. This gives ${factionOf(battle, side).name} ${count(have, noun)}.`
    : `${cap.why}, not ${have}.`;
  return broken('force-limit', 'printed', { title, text, about: `${side}:${cap.type ?? 'all'}` });
}

export function checkEnlisting(battle: Battle, side: Side, profile: Profile): Refusal[] {
  if (isFixed(battle, side)) {
    const posts = postsFor(battle, side, profile.name);
    return posts.have < posts.want ? [] : [refuseChange(battle, side, { ...posts, have: posts.have + 1 })];
  }
  return capsOf(battle, side)
    .filter(({ type, have, most }) => (type === null || type === profile.type) && have >= most)
    .map((cap) => refuse(battle, side, cap, cap.have + 1));
}

/** A standing army may be under strength. A force that is picked from a roster may not. */
const mayBeShort = (battle: Battle, side: Side): boolean => armyOf(battle, side).some(({ veteran }) => veteran);

export const isShortHanded = (battle: Battle, side: Side): boolean =>
  mayBeShort(battle, side) && armyOf(battle, side).length < strengthOf(battle, side);

const isMet = (battle: Battle, side: Side, { type, have, most }: Cap): boolean =>
  type || mayBeShort(battle, side) ? have <= most : have === most;

export const checkForce = (battle: Battle, side: Side): Refusal[] =>
  isFixed(battle, side)
    ? postsOf(battle, side)
        .filter(({ have, want }) => (mayBeShort(battle, side) ? have > want : have !== want))
        .map((posts) => refuseChange(battle, side, posts))
    : capsOf(battle, side)
        .filter((cap) => !isMet(battle, side, cap))
        .map((cap) => refuse(battle, side, cap, cap.have));

const CAP_NAMES: Record<UnitType, string> = { I: 'Infantry', V: 'Vehicles', W: 'Walkers' };

export function limitsOf(battle: Battle, side: Side): Limit[] {
  if (isFixed(battle, side)) {
    const text = `Fixed force: ${armyOf(battle, side).length} of ${strengthOf(battle, side)}`;
    return [{ text, met: checkForce(battle, side).length === 0 }];
  }
  return capsOf(battle, side).map((cap) => ({
    text: cap.type ? `${CAP_NAMES[cap.type]}: ${cap.have}, at most ${cap.most}` : `Units: ${cap.have} of ${cap.most}`,
    met: isMet(battle, side, cap),
  }));
}
