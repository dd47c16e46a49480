import { does, factionOf } from '#shared/battle/factions';
import type { Battle, Phase, Unit } from '#shared/battle/model';
import { hasToken } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { findUnit, isOnTable, nameOf } from './units';

type Details = Pick<Refusal, 'title' | 'text' | 'piece' | 'at'> & { who?: readonly Unit[]; about?: string };

/** A broken rule, which the referee may allow anyway. `about` tells it from others with the same code and units. */
export function broken(code: string, source: NonNullable<Refusal['source']>, details: Details): Refusal {
  const { who = [], about, ...rest } = details;
  const ids = who.map((unit) => unit.id);
  return { code, id: [code, ...ids, about ?? rest.piece ?? ''].join(':'), source, waivable: true, who: ids, ...rest };
}

/** Keeps the first of each: a path may hit the same rock on several legs. */
export const distinct = (refusals: readonly Refusal[]): Refusal[] =>
  refusals.filter((refusal, index) => refusals.findIndex(({ id }) => id === refusal.id) === index);

export const unknownUnits = (battle: Battle, ids: readonly string[]): Refusal[] =>
  ids
    .filter((id) => !findUnit(battle, id))
    .map((id) => invalidInput('bad-choice', 'No such unit', `This battle has no unit "${id}".`, [id]));

/** Refuses units that do not exist or take no further part. */
export function absentUnits(battle: Battle, ids: readonly string[]): Refusal[] {
  const gone = battle.units.filter((unit) => ids.includes(unit.id) && !isOnTable(unit));
  return [
    ...unknownUnits(battle, ids),
    ...gone.map((unit) => {
      if (unit.status === 'reserve') {
        const waiting = `${nameOf(battle, unit)}: in reserve, with no part in the battle yet.`;
        return invalidInput('not-on-table', 'Not on the table', waiting, [unit.id]);
      }
      const fate = unit.status === 'destroyed' ? 'destroyed' : 'off the table';
      const text = `${nameOf(battle, unit)}: ${fate}, and out of the battle. Right-click the unit in its list to bring it back.`;
      return invalidInput('not-on-table', 'Not on the table', text, [unit.id]);
    }),
  ];
}

export const GAME_OVER = invalidInput('game-over', 'The battle is over', 'Undo the last step, or choose to play on.');

const DUE: Record<Phase, string> = {
  'set-up': 'The forces are still deploying',
  'dice-off': 'The dice-off comes first',
  event: 'The card comes first',
  action: 'The action comes next',
  recovery: 'Recovery comes first',
};

/** The referee may let an action jump the card or the recovery; any other step out of order means nothing. */
export function outOfPhase(battle: Battle, phase: Phase): Refusal[] {
  if (battle.phase === phase) return [];
  const title = DUE[battle.phase];
  if (battle.turn === 0) return [invalidInput('wrong-phase', title, 'The first turn has not begun.')];
  const text = `A turn is one card, one action and then recovery. ${does(factionOf(battle, battle.side), 'is')} in the ${battle.phase} phase.`;
  return [
    phase === 'action' ? broken('wrong-phase', 'printed', { title, text }) : invalidInput('wrong-phase', title, text),
  ];
}

export function notYours(battle: Battle, unit: Unit): Refusal[] {
  if (unit.side === battle.side) return [];
  const acting = factionOf(battle, battle.side);
  const text = `${does(acting, 'acts')} with ${acting.whose} own units, and ${nameOf(battle, unit)} is not one of them.`;
  return [broken('not-your-unit', 'ruling', { title: `It is ${acting.whose} turn`, text, who: [unit] })];
}

export function tokenOn(battle: Battle, unit: Unit, doing: 'move' | 'attack'): Refusal[] {
  if (!hasToken(unit)) return [];
  const tokens = unit.yellow && unit.red ? 'both tokens' : `a ${unit.red ? 'red' : 'yellow'} token`;
  const text = `Only a unit with no token may ${doing}, and ${nameOf(battle, unit)} has ${tokens}.`;
  return [broken('has-token', 'printed', { title: `Has ${tokens}`, text, who: [unit] })];
}
