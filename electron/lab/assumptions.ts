import { isSameName } from '#shared/battle/areas';
import { factionOf } from '#shared/battle/factions';
import { describeHouseRules } from '#shared/battle/house-rules';
import type { Battle, Profile } from '#shared/battle/model';
import { SIDES, unitName, type Side } from '#shared/battle/terms';
import { list } from '#shared/words';
import { strengthOf } from '../games/battle/rules/forces';
import { armyOf, isInReserve, isOnTable } from '../games/battle/rules/units';
import { troopsOf } from '../games/battle/scenario/ground-problems';

const MOST_NAMED = 6;

const isShort = (battle: Battle, side: Side): boolean =>
  battle.phase === 'set-up' && armyOf(battle, side).length < strengthOf(battle, side);

/** The troops that are on the table, or may be by the first turn. */
const troopsIn = (battle: Battle): Profile[] =>
  SIDES.flatMap((side) => [
    ...armyOf(battle, side)
      .filter((unit) => isOnTable(unit) || isInReserve(unit))
      .map(({ profile }) => profile),
    ...(isShort(battle, side) ? troopsOf(battle, side) : []),
  ]);

function byHandIn(battle: Battle): string[] {
  const troops = troopsIn(battle);
  const events = [...battle.rules.events, ...troops.flatMap(({ event }) => event ?? [])];
  const rules = (battle.specialRules ?? []).filter(({ spent }) => !spent);
  return [
    ...rules.flatMap(({ name, when, effects }) => {
      if (when.is === 'by hand') return [`“${name}”`];
      return effects.some(({ kind }) => kind === 'note') ? [`the note in “${name}”`] : [];
    }),
    ...events.filter(({ effect, cards }) => effect.kind === 'note' && cards.length > 0).map(({ name }) => `“${name}”`),
    ...troops.filter(({ doubles }) => doubles?.kind === 'note').map(({ name }) => `the doubles of ${name}`),
  ];
}

function groupsLeftOut({ units, specialRules = [], overdue = [] }: Battle): string[] {
  const called = specialRules
    .filter(({ when, spent }) => !spent && when.is !== 'by hand')
    .flatMap(({ effects }) => effects.flatMap((effect) => (effect.kind === 'arrive' ? [effect.what] : [])));
  return units
    .filter((unit) => isInReserve(unit) && !overdue.includes(unit.id))
    .filter(({ group }) => !called.some((name) => isSameName(group, name)))
    .map((unit) => `“${unit.group ?? unitName(unit)}”`);
}

/** Where the simulated games are not what the table would play, in sentences. The first battle is the one as it stands. */
export function assumptionsOf(battles: readonly [Battle, ...Battle[]]): string[] {
  const [battle] = battles;
  const byHand = [...new Set(battles.flatMap(byHandIn))];
  const named =
    byHand.length > MOST_NAMED
      ? [...byHand.slice(0, MOST_NAMED - 1), `${byHand.length - MOST_NAMED + 1} more`]
      : byHand;
  const sidesWhere = (holds: (side: Side) => boolean): string[] =>
    SIDES.filter(holds).map((side) => factionOf(battle, side).name);
  const pickers = sidesWhere((side) => isShort(battle, side) && !battle.rules.sides[side].fixed);
  const stranded = [...new Set(battles.flatMap(groupsLeftOut))];
  const goalless = sidesWhere((side) => battle.rules.sides[side].goals.length === 0);
  const house = describeHouseRules(battle.options);
  return [
    house.length > 0 && `House rules: ${house.join(', ')}.`,
    byHand.length > 0 &&
      `Left out, because the referee resolves ${byHand.length > 1 ? 'them' : 'it'} by hand: ${list(named)}.`,
    stranded.length > 0 && `Left in reserve, because only the referee brings them on: ${list(stranded)}.`,
    pickers.length > 0 && `The computer picks units for ${list(pickers)} anew in each battle.`,
    goalless.length > 0 && `No goal is set for ${list(goalless)}, and no referee is there to declare a win.`,
  ].filter((sentence) => sentence !== false);
}
