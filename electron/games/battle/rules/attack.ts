import type { Attack } from '#shared/battle/commands';
import type { Battle, Effect, Unit } from '#shared/battle/model';
import { bonusFor, damageFrom, numbersOf, weaponOf, type Strike } from '#shared/battle/rule-numbers';
import { isPiece, kindOf } from '#shared/battle/terrain/features';
import { formatDicePair, type DicePair } from '#shared/dice';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { TOLERANCE } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import { capitalise } from '#shared/words';
import { roll } from '../../../engine/asking';
import { resolveEffect } from './effects';
import { groundOf } from '../ground/ground';
import { hasHidden } from './hidden';
import { absentUnits, broken, distinct, notYours, tokenOn } from './refusals';
import { reveal } from './reveal';
import { emit, type Steps } from './steps';
import { isCrippled, nameOf, unitOf } from './units';

export function weaponFor(battle: Battle, command: Attack): { dice: DicePair; doubles: Effect | null } {
  const primary = unitOf(battle, command.primary);
  const { type } = unitOf(battle, command.target).profile;
  return weaponOf(numbersOf(battle), primary.profile, type, isCrippled(battle, primary));
}

export function strikeOf(battle: Battle, command: Attack): Strike {
  const { cover } = battle.options;
  return {
    dice: weaponFor(battle, command).dice,
    bonus: bonusFor(numbersOf(battle), command.support.length),
    cover: cover > 0 && groundOf(battle).inCover(unitOf(battle, command.target)) ? cover : 0,
  };
}

/** "2d6A + 4 − 1". */
export const formatStrike = ({ dice, bonus, cover }: Strike): string =>
  formatDicePair(dice) + (bonus ? ` + ${bonus}` : '') + (cover ? ` − ${cover}` : '');

/** The pairs that must see each other, the later attacker first in each. */
export function sightPairs(battle: Battle, attackers: readonly Unit[], target: Unit): [Unit, Unit][] {
  return attackers.flatMap((attacker, index) => {
    const others = battle.options.supportSeesTargetOnly ? [target] : [target, ...attackers.slice(0, index)];
    return others.map((other): [Unit, Unit] => [attacker, other]);
  });
}

export function noSight(battle: Battle, from: Unit, to: Unit): Refusal[] {
  const block = groundOf(battle).sightBlock(from, to);
  if (!block) return [];
  const { by } = block;
  const [id, kind] = [by.id, kindOf(by)];
  const why = isPiece(by) && by.sight === 'screens' ? 'can be seen into and out of, not across' : 'is solid';
  const rule = from.side === to.side ? ' Attackers must all see each other.' : '';
  const text = `${nameOf(battle, from)} can’t see ${nameOf(battle, to)}: the ${kind} between them ${why}.${rule}`;
  const title = `${capitalise(kind)} blocks sight`;
  return [broken('no-sight', rule ? 'printed' : 'ruling', { title, text, who: [from, to], piece: id, at: block.at })];
}

function outOfRange(battle: Battle, attacker: Unit, target: Unit): Refusal[] {
  const { range } = attacker.profile;
  const length = groundOf(battle).distance(attacker, target);
  if (range === null || length <= range + TOLERANCE) return [];
  const away = shownLength(length, length - range < 0.1 ? 3 : 1);
  const text = `${nameOf(battle, attacker)} has a range of ${shownLength(range, 2)}, and the target is ${away} away, centre to centre.`;
  return [broken('out-of-range', 'ruling', { title: 'Out of range', text, who: [attacker, target] })];
}

/** What keeps a unit out of an attack on the target, sight apart. */
export const unfitToAttack = (battle: Battle, attacker: Unit, target: Unit): Refusal[] => [
  ...notYours(battle, attacker),
  ...tokenOn(battle, attacker, 'attack'),
  ...outOfRange(battle, attacker, target),
];

export function checkAttack(battle: Battle, { primary, support, target: targetId }: Attack): Refusal[] {
  const ids = [primary, ...support];
  const absent = absentUnits(battle, [...ids, targetId]);
  if (absent.length > 0) return absent;
  if (new Set(ids).size < ids.length) {
    return [invalidInput('repeated-unit', 'Named twice', 'A unit takes part in an attack only once.')];
  }
  const target = unitOf(battle, targetId);
  const attackers = ids.map((id) => unitOf(battle, id));
  // These come first: if the attacker is the wrong side's, that is the mistake to report, and not the target.
  const refusals = attackers.flatMap((attacker) => notYours(battle, attacker));
  if (target.side === battle.side) {
    const text = `Only an enemy can be attacked, and ${nameOf(battle, target)} is on the side whose turn it is.`;
    refusals.push(broken('not-an-enemy', 'ruling', { title: 'Not an enemy', text, who: [target] }));
  }
  if (ids.includes(targetId)) {
    refusals.push(invalidInput('repeated-unit', 'Its own target', 'A unit cannot attack itself.', [targetId]));
  }
  return distinct([
    ...refusals,
    ...attackers.flatMap((attacker) => unfitToAttack(battle, attacker, target)),
    ...sightPairs(battle, attackers, target).flatMap(([from, to]) => noSight(battle, from, to)),
  ]);
}

function* revealParties(battle: Battle, { primary, support, target }: Attack): Steps {
  const units = (...ids: string[]): Unit[] => ids.map((id) => unitOf(battle, id));
  let after = yield* reveal(battle, units(primary), 'attacked');
  after = yield* reveal(after, units(...support), 'supported');
  yield* reveal(after, units(target), 'targeted');
}

export function* attack(battle: Battle, command: Attack): Steps {
  const { primary, support, target } = command;
  const strike = strikeOf(battle, command);
  const [first, second] = strike.dice.dice;
  const faces = yield* roll('Attack', `${formatStrike(strike)} against ${nameOf(battle, unitOf(battle, target))}.`, [
    { key: 'attack-1', die: first, label: first === second ? `First d${first}` : `The d${first}` },
    { key: 'attack-2', die: second, label: first === second ? `Second d${second}` : `The d${second}` },
  ]);
  // Only now, since until its dice are in an attack can be called off.
  if (hasHidden(battle)) yield* revealParties(battle, command);
  yield* emit({ is: 'attacked', primary, support, target, ...strike, faces, damage: damageFrom(strike, faces) });
  const after = yield* emit({ is: 'tokens-placed', token: 'yellow', units: [primary, ...support] });

  const { doubles } = weaponFor(battle, command);
  if (doubles && faces[0] === faces[1]) {
    yield* resolveEffect(after, doubles, { id: primary, self: unitOf(after, primary), target: unitOf(after, target) });
  }
}
