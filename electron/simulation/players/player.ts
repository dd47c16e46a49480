import type { BattleCommand } from '#shared/battle/commands';
import type { Level } from '#shared/battle/computer';
import type { Battle } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import type { Answers, Ask } from '#shared/game/asks';
import { distance } from '#shared/geometry/points';
import { run } from '../../engine/run';
import { allowanceOf } from '../../rules/battle/move';
import { battleRules } from '../../rules/battle/rules';
import { mostSupport } from '../../rules/battle/support';
import { armyOf, hasToken, nameOf, onTable } from '../../rules/battle/units';
import { luckOf, oneOf, shuffled } from './luck';

export interface Decision {
  command: BattleCommand;
  /** One short line, fit for the TV. */
  why: string;
}

function* actions(battle: Battle, side: Side, level: Level, seed: number): Generator<Decision> {
  const luck = luckOf(seed);
  const ready = shuffled(onTable(battle, side), luck).filter((unit) => !hasToken(unit));
  const enemies = onTable(battle, enemyOf(side)).filter((unit) => !unit.hidden);
  for (const primary of ready) {
    for (const target of enemies) {
      const alone = { do: 'attack' as const, primary: primary.id, target: target.id, support: [] };
      if (battleRules.check(battle, alone).length > 0) continue;
      const support = mostSupport(battle, primary, target).map(({ id }) => id);
      yield { command: { ...alone, support }, why: `A clear shot at ${nameOf(target)}` };
    }
  }
  for (const unit of level === 'static' ? [] : ready) {
    const goal = oneOf(enemies, luck)?.at ?? unit.at;
    const heading = Math.atan2(goal[1] - unit.at[1], goal[0] - unit.at[0]) + 2 * luck() - 1;
    const far = Math.min(allowanceOf(unit), distance(goal, unit.at));
    const [x, y, degrees] = unit.at;
    const path = [[x + far * Math.cos(heading), y + far * Math.sin(heading), degrees] as const];
    yield { command: { do: 'move', unit: unit.id, path }, why: `${nameOf(unit)} closes in` };
  }
  const stunned = onTable(battle, side).find((unit) => unit.red && !unit.yellow);
  if (stunned) yield { command: { do: 'clear-red', unit: stunned.id }, why: `Frees ${nameOf(stunned)}` };
  yield { command: { do: 'clear-yellow' }, why: 'Readies the army' };
}

/** The side's action for this turn. */
export function decide(battle: Battle, side: Side, level: Level, seed: number): Decision {
  for (const decision of actions(battle, side, level, seed)) {
    if (battleRules.check(battle, decision.command).length === 0) return decision;
  }
  return { command: { do: 'pass' }, why: 'Nothing to do' };
}

/** The best few distinct actions, best first. */
export const suggest = (battle: Battle, side: Side, most: number): Decision[] =>
  [...actions(battle, side, 'quick', 0)]
    .filter(({ command }) => battleRules.check(battle, command).length === 0)
    .slice(0, most);

/** The commands, in order, that give the side a full force, deployed. `begin` is not among them. */
export function setUp(battle: Battle, side: Side, _level: Level, seed: number): Decision[] {
  const luck = luckOf(seed);
  const decisions: Decision[] = [];
  let after = battle;
  const take = (decision: Decision): void => {
    decisions.push(decision);
    after = run(battleRules, after, decision.command, () => ({})).state;
  };
  if (battle.scenario.sides[side].fixed) {
    const command = { do: 'take-ready-force', side } as const;
    return armyOf(battle, side).length > 0 ? [] : [{ command, why: 'The scenario’s own force' }];
  }
  for (;;) {
    const command = shuffled(battle.roster, luck)
      .map(({ name }) => ({ do: 'add-unit', side, profile: name }) as const)
      .find((adding) => battleRules.check(after, adding).length === 0);
    if (!command) return decisions;
    take({ command, why: `Picks ${command.profile}` });
  }
}

/** The answer to a choice that falls to the side. `battle` is the state at that ask. */
export function choose(_battle: Battle, _side: Side, ask: Ask, _level: Level, seed: number): Answers {
  if (ask.kind !== 'choice') return {};
  const option = oneOf(ask.options, luckOf(seed));
  return option ? { [ask.key]: option.id } : {};
}
