import { isChosen } from '#shared/battle/effects';
import { does, factionOf } from '#shared/battle/factions';
import type { Battle, Effect, Unit, UnitEffect } from '#shared/battle/model';
import { unitName } from '#shared/battle/terms';
import { choose, concerning } from '../../../engine/asking';
import { groundOf } from '../ground/ground';
import { affect } from './affect';
import { canAffect, sideNamed } from './effect-outcomes';
import { inChoosersOrder, isBeyondChoice, numberToChooser } from './fog';
import { isHidden } from './hidden';
import { reveal } from './reveal';
import { emit, type Steps } from './steps';
import { idsOf, isOnTable, onTable, unitOf } from './units';

/** Where an effect comes from. A doubles effect has a target and no name; a scenario's event has no unit of its own. */
interface Origin {
  /** A unit's effect goes by the unit's id, and a scenario's event by `eventIdOf`. */
  id: string;
  name?: string;
  self?: Unit;
  target?: Unit;
  /** A scenario rule gives its name once, for all of its effects. */
  ofRule?: boolean;
  /** The id of the unit whose move fired the rule. */
  entering?: string;
}

type Units = Pick<Origin, 'self' | 'target' | 'entering'>;

function named(battle: Battle, { whom }: UnitEffect, { self, target, entering }: Units): Unit[] {
  if ('types' in whom) {
    const side = whom.who === 'every' ? whom.side : sideNamed(whom, self?.side ?? battle.side);
    return onTable(battle, side).filter((unit) => whom.types.includes(unit.profile.type));
  }
  switch (whom.who) {
    case 'self':
      return self && isOnTable(self) ? [self] : [];
    case 'target':
      return target && isOnTable(target) ? [target] : [];
    case 'nearby':
      return target ? groundOf(battle).nearby(target) : [];
    case 'entering':
      return onTable(battle).filter(({ id }) => id === entering);
    case 'all in':
      return groundOf(battle).inside(whom.area);
  }
}

const withinReach = (battle: Battle, effect: UnitEffect, origin: Units): Unit[] =>
  named(battle, effect, origin).filter(
    (unit) => canAffect(effect, unit) && !(isChosen(effect.whom) && isBeyondChoice(battle, unit)),
  );

export const canTakeEffect = (battle: Battle, effect: Effect, origin: Units): boolean =>
  effect.kind === 'note' || withinReach(battle, effect, origin).length > 0;

/** Its unit and its dice are chosen and rolled for this effect alone, and another in its place asks afresh. */
export const resolveEffect = (battle: Battle, effect: Effect, origin: Origin): Steps =>
  concerning(origin.id, carryOut(battle, effect, origin));

function* carryOut(battle: Battle, effect: Effect, origin: Origin): Steps {
  const { self, target } = origin;
  let units = effect.kind === 'note' ? [] : withinReach(battle, effect, origin);
  if (effect.kind !== 'note') {
    const settle = effect.whom.who === 'nearby' && groundOf(battle).settleNearby;
    if (settle && target) units = yield* settle(target, units);
    const { settleInside } = groundOf(battle);
    if (settleInside && effect.whom.who === 'all in') units = yield* settleInside(effect.whom.area, units);
    if (units.length === 0) return;
  }
  if (self?.hidden) yield* reveal(battle, [self], 'event');
  const note = effect.kind === 'note' ? effect.text : null;
  let after = origin.ofRule
    ? battle
    : yield* emit({ is: 'effect-began', name: origin.name ?? null, unit: self?.id ?? null, note });
  if (effect.kind === 'note') return;

  const title = origin.name ?? 'Doubles';
  if (self?.hidden) units = withinReach(after, effect, { ...origin, self: unitOf(after, self.id) });
  if (isChosen(effect.whom)) {
    const question = {
      key: 'unit',
      of: 'unit',
      title: `${title}: ${does(factionOf(battle, battle.side), 'chooses')} a unit`,
    };
    const chosen = yield* choose(question, inChoosersOrder(battle, units), (unit) => ({
      id: unit.id,
      label: unitName(unit),
      number: numberToChooser(battle, unit),
      detail: `${unit.permanent} permanent and ${unit.temporary} temporary damage`,
      ...(unit.hidden && !battle.options.doubleBlind && { secret: true }),
    }));
    units = chosen ? [chosen] : [];
  }
  if (units.some(isHidden)) {
    after = yield* reveal(after, units, 'affected');
    // In the order that the players know, which says nothing of how long each was hidden.
    units = after.units.filter(({ id }) => idsOf(units).includes(id));
  }
  yield* affect(battle, units, effect, title);
}
