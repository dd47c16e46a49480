import type { Attack } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { forEachSide, type Side } from '#shared/battle/terms';
import type { AttackPlan, BattleView } from '#shared/battle/views';
import { formatDicePair } from '#shared/dice';
import { centreOf } from '#shared/geometry/points';
import { isolate } from '#shared/words';
import { sightPairs, strikeOf } from '../rules/attack';
import { checkEnlisting, limitsOf } from '../rules/forces';
import { publicBattle } from '../rules/hidden';
import { allowanceOf } from '../rules/move';
import { attackOdds } from '../rules/odds';
import { sightLine } from '../rules/previews';
import { checkJoining, mostSupport } from '../rules/support';
import { findUnit, idsOf, isOnTable, onTable, unitOf } from '../rules/units';
import { progressOf } from '../rules/victory';
import { actionShown } from './action';
import { cardShown } from './card';
import { eventsOf, historyOf, sinceLastAction, type BattleGame, type History } from './history';
import { reasonShown } from './reason';
import { rollShown } from './roll';
import { objectivesOf, sceneOf } from './scene';
import { seenHistory } from './seen';

function planOf(battle: Battle, attack: Attack): AttackPlan {
  const primary = unitOf(battle, attack.primary);
  const target = unitOf(battle, attack.target);
  const attackers = [primary, ...attack.support.map((id) => unitOf(battle, id))];
  const bystanders = onTable(battle, primary.side).filter((unit) => unit !== target && !attackers.includes(unit));
  const withoutBystanders = {
    ...battle,
    units: battle.units.filter((unit) => !unit.hidden || attackers.includes(unit)),
  };
  const strike = strikeOf(battle, attack);
  return {
    dice: formatDicePair(strike.dice),
    cover: strike.cover,
    odds: attackOdds(battle, attack),
    lines: (battle.tape ? [] : sightPairs(battle, attackers, target)).map(([from, to]) => ({
      ...sightLine(battle, centreOf(from.at), centreOf(to.at)),
      ends: [from.id, to.id],
    })),
    joiners: Object.fromEntries(bystanders.map((unit) => [unit.id, checkJoining(battle, unit, attackers, target)])),
    // One key adds them all, and must not give a hidden unit away.
    mostSupport: idsOf(mostSupport(withoutBystanders, primary, target)),
  };
}

function goneOn(history: History): Record<string, number> {
  const sought = new Set(idsOf(history.battle.units.filter((unit) => !isOnTable(unit))));
  const turns: Record<string, number> = {};
  for (const { entry, before } of history.back()) {
    if (sought.size === 0) break;
    for (const event of entry.events) {
      if (event.is !== 'destroyed' && event.is !== 'exited' && event.is !== 'unit-set') continue;
      if (findUnit(before, event.unit)?.status === 'on-table' && sought.delete(event.unit))
        turns[event.unit] = before.turn;
    }
  }
  return turns;
}

function setUpOf(battle: Battle, side: Side): NonNullable<BattleView['setUp']>[Side] {
  const barred = battle.roster.flatMap((profile) =>
    checkEnlisting(battle, side, profile)
      .slice(0, 1)
      .map(({ title }): [string, string] => [profile.name, title]),
  );
  return { limits: limitsOf(battle, side), barred: Object.fromEntries(barred) };
}

function viewOf(history: History): BattleView {
  const { battle } = history;
  const command = history.underWay?.command;
  const effects = sinceLastAction(history).flatMap(({ entry }) => eventsOf(entry.events, 'effect-began'));
  return {
    battle,
    scene: sceneOf(battle),
    progress: forEachSide((side) => progressOf(battle, side)),
    allowances: Object.fromEntries(battle.units.map((unit) => [unit.id, allowanceOf(unit)])),
    goneOn: goneOn(history),
    card: cardShown(history),
    roll: rollShown(history),
    action: actionShown(history),
    attack: command?.do === 'attack' ? planOf(battle, command) : null,
    setUp: battle.phase === 'set-up' ? forEachSide((side) => setUpOf(battle, side)) : null,
    notes: effects.flatMap(({ name, note }) =>
      note === null ? [] : [`${isolate(name ?? 'Doubles')}: ${isolate(note)}`],
    ),
    reason: reasonShown(history),
    objectives: objectivesOf(battle),
  };
}

/** Whether the step under way names a hidden unit, or asks about one. */
function involvesSecret({ battle, underWay }: History): boolean {
  if (!underWay) return false;
  const { command, open, answers } = underWay;
  if (open?.kind === 'choice' && open.options.some(({ secret }) => secret)) return true;
  const named = [
    ...(command.do === 'attack' ? [command.primary, command.target, ...command.support] : []),
    ...(open?.kind === 'roll' ? open.dice.map(({ who }) => who) : []),
    ...Object.values(answers),
  ];
  return battle.units.some(({ id, hidden }) => hidden && named.includes(id));
}

/** The battle as the referee sees it: now, or as it was at an earlier step. */
export function refereeView(game: BattleGame, earlier?: number): BattleView {
  const history = historyOf(game, earlier);
  const view = viewOf(history);
  const isOpen = (battle: Battle): boolean => publicBattle(battle) === battle;
  const lately = sinceLastAction(history).map(({ before }) => before);
  if ([game.state, history.battle, ...lately].every(isOpen) && earlier === undefined) return view;
  const halted = involvesSecret(history);
  const seen = seenHistory(game, earlier);
  return { ...view, discreet: { view: viewOf(halted ? { ...seen, underWay: null } : seen), halted } };
}
