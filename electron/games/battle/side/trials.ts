// Orders that a side only tries out. They are judged as if it were its turn to act, on the battle as it knows it.
import type { Attack, BattleCommand } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { moveShown } from '#shared/battle/move-shown';
import { sideCommand, type SideCommand, type SideTrial, type TrialResults } from '#shared/battle/side-play';
import { hasToken, type Side } from '#shared/battle/terms';
import type { Verdict } from '#shared/game/refusal';
import type { Pose } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';
import { reachOf } from '../routes/reach';
import { verdictOn } from '../rules/alternatives';
import { formatStrike, strikeOf } from '../rules/attack';
import { targetsOf } from '../rules/choices';
import { previewMove, sightLine } from '../rules/previews';
import { idsOf, onTable } from '../rules/units';
import { attackPlanOf } from '../views/console';
import type { KnownBattle } from '../views/history';
import { strikeWords } from '../views/prompt';
import { aliasedBattle } from './side-battle';
import { sideLog } from './view';

const MOST_LINES = 1000;

/** The alternative to one of a side's commands is always another of them. */
const sideVerdict = ({ refusals, alternative }: Verdict<BattleCommand>): Verdict<SideCommand> => ({
  refusals,
  alternative: alternative && { ...alternative, command: sideCommand.parse(alternative.command) },
});

const standing = (battle: Battle, id: string, side?: Side): Unit | undefined =>
  onTable(battle, side).find((unit) => unit.id === id);

const isFree = (battle: Battle, unit: Unit): boolean => battle.phase === 'action' && !hasToken(unit);

const reachAfter = (battle: Battle, unit: Unit, stops: readonly Pose[], degrees: number): Region | null =>
  isFree(battle, unit) && !battle.tape ? reachOf(battle, unit, stops, degrees) : null;

function tryUnit(battle: Battle, unit: Unit): TrialResults['unit'] {
  return {
    reach: reachAfter(battle, unit, [], unit.at[2]),
    targets: isFree(battle, unit) ? idsOf(targetsOf(battle, unit)) : [],
  };
}

function tryMove(battle: Battle, unit: Unit, stops: Pose[]): TrialResults['move'] {
  const at = stops.at(-1);
  if (!at || battle.tape) return null;
  const preview = previewMove(
    battle,
    battle.phase === 'set-up' ? { do: 'deploy', unit: unit.id, at } : { do: 'move', unit: unit.id, path: stops },
  );
  return {
    ...sideVerdict(preview),
    command: preview.command,
    shown: moveShown(at, preview),
    reach: reachAfter(battle, unit, stops.slice(0, -1), at[2]),
  };
}

function tryAttack(battle: Battle, side: Side, attack: Attack): TrialResults['attack'] {
  const attackers = [attack.primary, ...attack.support];
  const isSound = attackers.every((id) => standing(battle, id, side)) && new Set(attackers).size === attackers.length;
  if (!isSound || !standing(battle, attack.target)) return null;
  const strike = strikeOf(battle, attack);
  return {
    ...sideVerdict(verdictOn(battle, attack)),
    plan: attackPlanOf(battle, attack),
    strike: formatStrike(strike),
    words: strikeWords(strike),
  };
}

export function tryOut(known: KnownBattle, side: Side, trial: SideTrial): TrialResults[SideTrial['try']] {
  const { state } = known;
  const battle: Battle = { ...aliasedBattle(state), side, phase: state.phase === 'set-up' ? 'set-up' : 'action' };
  switch (trial.try) {
    case 'unit':
    case 'move': {
      const unit = standing(battle, trial.unit, side);
      if (!unit) return null;
      return trial.try === 'move' ? tryMove(battle, unit, trial.stops) : tryUnit(battle, unit);
    }
    case 'attack':
      return tryAttack(battle, side, {
        do: 'attack',
        primary: trial.primary,
        support: trial.support,
        target: trial.target,
      });
    case 'sight':
      return sightLine(battle, trial.from, trial.to);
    case 'log':
      return sideLog(known, MOST_LINES);
  }
}
