// Carries out an effect's entry on the units that it has reached: rolls its dice, once for all, and records each change.
import { effectRule, failsMorale, MORALE_DIE, type UnitChange } from '#shared/battle/effect-table';
import { describeEffect } from '#shared/battle/effects';
import type { EventOf } from '#shared/battle/events';
import { factionsOf } from '#shared/battle/factions';
import type { Battle, Unit, UnitEffect } from '#shared/battle/model';
import { damageOf } from '#shared/battle/terms';
import { capitalise, list } from '#shared/words';
import { roll } from '../../../engine/asking';
import { amountOf } from './effect-outcomes';
import { emit, type Steps } from './steps';
import { nameOf } from './units';

/** Gives those that fail. */
function* testMorale(battle: Battle, units: Unit[], title: string): Steps<Unit[]> {
  const needs = units.map((unit) => `${damageOf(unit)} or more for ${nameOf(battle, unit)}`);
  const faces = yield* roll(title, `Morale holds on a total of ${list(needs)}.`, [
    { key: 'morale-1', die: MORALE_DIE, label: `First d${MORALE_DIE}` },
    { key: 'morale-2', die: MORALE_DIE, label: `Second d${MORALE_DIE}` },
  ]);
  const shaken = units.filter((unit) => failsMorale(faces[0] + faces[1], unit));
  for (const unit of units) {
    yield* emit({ is: 'morale-tested', unit: unit.id, faces, against: damageOf(unit), held: !shaken.includes(unit) });
  }
  return shaken;
}

function* changeDamage(unit: Unit, change: UnitChange, rolled: EventOf<'damaged'>['rolled']): Steps {
  for (const kind of ['temporary', 'permanent'] as const) {
    const by = change[kind];
    if (by === undefined) continue;
    if (by > 0) yield* emit({ is: 'damaged', unit: unit.id, kind, amount: by, rolled });
    else if (by < 0 && kind === 'permanent') yield* emit({ is: 'repaired', unit: unit.id, amount: -by, rolled });
    else yield* emit({ is: 'unit-set', unit: unit.id, changes: { [kind]: unit[kind] + by } });
  }
}

function* changeTokens(changes: readonly { id: string; change: UnitChange }[]): Steps {
  const those = (test: (change: UnitChange) => boolean) =>
    changes.filter(({ change }) => test(change)).map(({ id }) => id);
  const freed = those(({ yellow, red }) => yellow === false && red === false);
  if (freed.length > 0) yield* emit({ is: 'tokens-removed', token: 'both', units: freed });
  for (const token of ['yellow', 'red'] as const) {
    const units = those((change) => change[token] === true);
    if (units.length > 0) yield* emit({ is: 'tokens-placed', token, units });
    for (const unit of those((change) => change[token] === false)) {
      if (!freed.includes(unit)) yield* emit({ is: 'unit-set', unit, changes: { [token]: false } });
    }
  }
}

export function* affect(battle: Battle, reached: Unit[], effect: UnitEffect, title: string): Steps {
  const { ifMoraleFails, change } = effectRule(effect);
  const units = ifMoraleFails ? yield* testMorale(battle, reached, title) : reached;
  if (units.length === 0) return;

  let n = amountOf(effect);
  let rolled = null;
  if (typeof n !== 'number') {
    const { die } = n;
    const whom = list(units.map((unit) => nameOf(battle, unit)));
    const [key, detail] = ifMoraleFails
      ? ['morale-damage', `Morale fails: ${ifMoraleFails.words(whom)}.`]
      : ['amount', `${capitalise(describeEffect(effect, factionsOf(battle)))}: ${whom}.`];
    [n] = yield* roll(title, detail, [{ key, die, label: `The d${die}` }]);
    rolled = { die, face: n };
  }
  const changes = units.map((unit) => ({ id: unit.id, unit, change: change(n, unit) }));
  for (const each of changes) yield* changeDamage(each.unit, each.change, rolled);
  yield* changeTokens(changes);
}
