import { describeEffect } from '#shared/battle/effects';
import type { Battle, Effect, Unit } from '#shared/battle/model';
import { damageOf, enemyOf, SIDE_NAMES, unitName } from '#shared/battle/terms';
import { capitalise, list } from '#shared/words';
import { choose, roll } from '../../../engine/asking';
import { groundOf } from '../ground/ground';
import { isHidden } from './hidden';
import { reveal } from './reveal';
import { emit, type Steps } from './steps';
import { hasToken, idsOf, isOnTable, nameOf, onTable, unitOf } from './units';

type Mechanical = Exclude<Effect, { kind: 'note' }>;

/** Where an effect comes from. A doubles effect has a target and no name; a scenario's event has no unit of its own. */
interface Origin {
  name?: string;
  self?: Unit;
  target?: Unit;
}

export const MORALE_DIE = 6;

const CAN_AFFECT: Record<Mechanical['kind'], (unit: Unit) => boolean> = {
  damage: () => true,
  pierce: () => true,
  repair: (unit) => unit.permanent > 0,
  'red token': (unit) => !unit.red,
  'yellow token': (unit) => !unit.yellow,
  ready: hasToken,
  morale: (unit) => damageOf(unit) > 0,
};

function named(battle: Battle, { whom }: Mechanical, { self, target }: Origin): Unit[] {
  if ('types' in whom) {
    const owner = self?.side ?? battle.side;
    const side = whom.who === 'friend' ? owner : whom.who === 'enemy' ? enemyOf(owner) : whom.who;
    return onTable(battle, side).filter((unit) => whom.types.includes(unit.profile.type));
  }
  if (whom.who === 'nearby') return target ? groundOf(battle).nearby(target) : [];
  const unit = whom.who === 'self' ? self : target;
  return unit && isOnTable(unit) ? [unit] : [];
}

const withinReach = (battle: Battle, effect: Mechanical, origin: Origin): Unit[] =>
  named(battle, effect, origin).filter(CAN_AFFECT[effect.kind]);

export const canTakeEffect = (battle: Battle, effect: Effect, origin: Origin): boolean =>
  effect.kind === 'note' || withinReach(battle, effect, origin).length > 0;

export function* resolveEffect(battle: Battle, effect: Effect, origin: Origin): Steps {
  const { self, target } = origin;
  let units = effect.kind === 'note' ? [] : withinReach(battle, effect, origin);
  if (effect.kind !== 'note') {
    const settle = effect.whom.who === 'nearby' && groundOf(battle).settleNearby;
    if (settle && target) units = yield* settle(target, units);
    if (units.length === 0) return;
  }
  if (self?.hidden) yield* reveal(battle, [self], 'event');
  const note = effect.kind === 'note' ? effect.text : null;
  let after = yield* emit({ is: 'effect-began', name: origin.name ?? null, unit: self?.id ?? null, note });
  if (effect.kind === 'note') return;

  const title = origin.name ?? 'Doubles';
  if (self?.hidden) units = withinReach(after, effect, { ...origin, self: unitOf(after, self.id) });
  if ('types' in effect.whom) {
    const question = { key: 'unit', of: 'unit', title: `${title}: ${SIDE_NAMES[battle.side]} chooses a unit` };
    const chosen = yield* choose(question, units, (unit) => ({
      id: unit.id,
      label: unitName(unit),
      detail: `${unit.permanent} permanent and ${unit.temporary} temporary damage`,
      ...(unit.hidden && { secret: true }),
    }));
    units = chosen ? [chosen] : [];
  }
  if (units.some(isHidden)) {
    after = yield* reveal(after, units, 'affected');
    // In the order that the players know, which says nothing of how long each was hidden.
    units = after.units.filter(({ id }) => idsOf(units).includes(id));
  }
  yield* affect(units, effect, title);
}

function* affect(units: Unit[], effect: Mechanical, title: string): Steps {
  switch (effect.kind) {
    case 'red token':
    case 'yellow token':
      yield* emit({ is: 'tokens-placed', token: effect.kind === 'red token' ? 'red' : 'yellow', units: idsOf(units) });
      return;
    case 'ready':
      yield* emit({ is: 'tokens-removed', token: 'both', units: idsOf(units) });
      return;
    case 'morale':
      yield* testMorale(units, title);
      return;
    default:
      yield* changeDamage(units, effect, title);
  }
}

function* changeDamage(units: Unit[], effect: Extract<Effect, { amount: unknown }>, title: string): Steps {
  let amount: number;
  let rolled = null;
  if (typeof effect.amount === 'number') amount = effect.amount;
  else {
    const { die } = effect.amount;
    const detail = `${capitalise(describeEffect(effect))}: ${list(units.map(nameOf))}.`;
    [amount] = yield* roll(title, detail, [{ key: 'amount', die, label: `The d${die}` }]);
    rolled = { die, face: amount };
  }
  for (const { id: unit, permanent } of units) {
    if (effect.kind === 'repair') yield* emit({ is: 'repaired', unit, amount: Math.min(amount, permanent), rolled });
    else
      yield* emit({ is: 'damaged', unit, kind: effect.kind === 'pierce' ? 'permanent' : 'temporary', amount, rolled });
  }
}

function* testMorale(units: Unit[], title: string): Steps {
  const needs = units.map((unit) => `${damageOf(unit)} or more for ${nameOf(unit)}`);
  const faces = yield* roll(title, `Morale holds on a total of ${list(needs)}.`, [
    { key: 'morale-1', die: MORALE_DIE, label: 'First d6' },
    { key: 'morale-2', die: MORALE_DIE, label: 'Second d6' },
  ]);
  const shaken = units.filter((unit) => faces[0] + faces[1] < damageOf(unit));
  for (const unit of units) {
    yield* emit({ is: 'morale-tested', unit: unit.id, faces, against: damageOf(unit), held: !shaken.includes(unit) });
  }
  if (shaken.length === 0) return;
  const [face] = yield* roll(title, `Morale fails: d6 temporary damage to ${list(shaken.map(nameOf))}.`, [
    { key: 'morale-damage', die: MORALE_DIE, label: 'The d6' },
  ]);
  for (const { id: unit } of shaken) {
    yield* emit({ is: 'damaged', unit, kind: 'temporary', amount: face, rolled: { die: MORALE_DIE, face } });
  }
}
