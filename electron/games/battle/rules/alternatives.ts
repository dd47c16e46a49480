import { type Attack, type BattleCommand, type Move } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { troopNamed } from '#shared/battle/roster-copy';
import { numbersOf } from '#shared/battle/rule-numbers';
import { unitName } from '#shared/battle/terms';
import type { Refusal, Verdict } from '#shared/game/refusal';
import { centreOf, type Pose } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import { list } from '#shared/words';
import { strikeOf } from './attack';
import { nearestPlace } from './deployment';
import { depthFrom, towards } from '../ground/edges';
import { edgesOverhung, lengthOf } from './move';
import { oddsOf } from './odds';
import { furthestLegal } from './furthest';
import { battleRules } from './rules';
import { recruit } from './set-up';
import { checkJoining } from './support';
import { findUnit, idsOf, onTable, unitOf } from './units';

type Alternative = NonNullable<Verdict<BattleCommand>['alternative']>;

/** The move with its last pose carried right off the table, if it ends part-way over an edge that it may leave by. */
export function carriedOff(battle: Battle, unit: Unit, path: readonly Pose[]): Pose[] | null {
  const end = path.at(-1);
  const { exits } = battle.rules.sides[unit.side];
  const edge = end && edgesOverhung(battle, unit, end).find((over) => exits.includes(over));
  if (!edge) return null;
  return [...path.slice(0, -1), towards(edge, end, depthFrom(battle.table, edge, unit.profile.base, end).far)];
}

function* otherMoves(battle: Battle, move: Move, first: Refusal): Generator<Alternative> {
  const unit = unitOf(battle, move.unit);
  const off = carriedOff(battle, unit, move.path);
  if (off) yield { label: 'Leave the table', command: { ...move, path: off } };
  const path = furthestLegal(battle, unit, move.path);
  if (!path) return;
  const label = first.code === 'rough' ? 'Stop at the edge' : `Stop at ${shownLength(lengthOf(unit, path))}`;
  yield { label, command: { ...move, path } };
}

function* otherAttacks(battle: Battle, attack: Attack): Generator<Alternative> {
  const target = unitOf(battle, attack.target);
  const withSupport = (primary: Unit): Attack => {
    const attackers = [primary];
    for (const unit of attack.support.map((id) => unitOf(battle, id))) {
      if (!attackers.includes(unit) && checkJoining(battle, unit, attackers, target).length === 0) attackers.push(unit);
    }
    return { ...attack, primary: primary.id, support: idsOf(attackers.slice(1)) };
  };
  const thinned = withSupport(unitOf(battle, attack.primary));
  const left = attack.support.filter((id) => !thinned.support.includes(id)).map((id) => unitName(unitOf(battle, id)));
  if (left.length > 0)
    yield { label: left.length > 1 ? 'Attack without them' : `Without ${list(left)}`, command: thinned };

  const average = (command: Attack): number =>
    oddsOf(numbersOf(battle), strikeOf(battle, command), { ...target, recovery: target.profile.recovery }, null)
      .average;
  // One key takes an alternative, and must not give a hidden unit away.
  const able = onTable(battle, battle.side).filter(
    (unit) => !unit.hidden && checkJoining(battle, unit, [], target).length === 0,
  );
  const [best] = able.map(withSupport).sort((a, b) => average(b) - average(a));
  if (best) yield { label: `Use ${unitName(unitOf(battle, best.primary))}`, command: best };
}

function* candidates(battle: Battle, command: BattleCommand, first: Refusal): Generator<Alternative> {
  if (command.do === 'move') yield* otherMoves(battle, command, first);
  if (command.do === 'attack') yield* otherAttacks(battle, command);
  if (
    (command.do === 'deploy' || command.do === 'add-unit') &&
    command.at &&
    !battle.tape &&
    first.code !== 'force-limit'
  ) {
    const profile = command.do === 'add-unit' && troopNamed(battle, command.side, command.profile);
    const unit =
      command.do === 'deploy'
        ? unitOf(battle, command.unit)
        : profile && recruit(battle, command.side, profile, command.at);
    const at = unit && nearestPlace(battle, unit, centreOf(command.at), command.at[2]);
    if (at) yield { label: 'Nearest legal place', command: { ...command, at } };
  }
  const held = first.code === 'has-token' ? findUnit(battle, first.who[0] ?? '') : undefined;
  if (held?.red) yield { label: 'Clear its red token', command: { do: 'clear-red', unit: held.id } };
  else if (held) yield { label: 'Clear all yellow', command: { do: 'clear-yellow' } };
}

/** Why the command is refused, if it is, and the nearest one that the same check accepts. */
export function verdictOn(battle: Battle, command: BattleCommand): Verdict<BattleCommand> {
  const refusals = battleRules.check(battle, command);
  const [first] = refusals;
  if (first && first.code !== 'wrong-phase' && refusals.every((refusal) => refusal.waivable)) {
    for (const alternative of candidates(battle, command, first)) {
      if (battleRules.check(battle, alternative.command).length === 0) return { refusals, alternative };
    }
  }
  return { refusals, alternative: null };
}
