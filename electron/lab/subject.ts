import { createHash } from 'node:crypto';
import { underFlags } from '#shared/battle/flags';
import type { Battle, Scenario } from '#shared/battle/model';
import { troopsInPlay } from '#shared/battle/roster-copy';
import { SIDES } from '#shared/battle/terms';
import { OPEN_BATTLE } from '#shared/lab/terms';
import type { Change, SubjectView } from '#shared/lab/views';
import { sortedJson } from '#shared/same';
import { battleFrom, withReadyForces } from '../games/battle/content/catalogue';
import { afterCommand } from '../games/battle/rules/after-command';
import { onTable } from '../games/battle/rules/units';
import { forceProblems } from '../games/battle/scenario/force-problems';
import { ruleCheck } from '../games/battle/scenario/rule-problems';
import { victoryProblems } from '../games/battle/scenario/victory-problems';
import { sceneOf } from '../games/battle/views/scene';
import { forceFault, openingOf, scenarioFault } from './opening';
import { changesToBattle, changesToScenario, flagChanges, isDeployed } from './changes';
import type { TriedChange } from './change';

/** What the lab is asked about, with the battle that its games start from: as it stands, or under a change. */
export interface Subject {
  view: SubjectView;
  opening: (change?: string) => Battle;
  /** Those that may be offered unasked: they leave the options and the flags alone, and each army its own troops. */
  smallChanges: Change[];
  /** Whether the change leaves every goal and rule working that did before. */
  isSound: (change: string) => boolean;
}

const versionOf = (data: unknown): string => createHash('sha256').update(sortedJson(data)).digest('hex');

const viewsOf = (changes: Change[]): Change[] => [
  ...new Map(changes.map(({ id, kind, side, label }) => [id, { id, kind, side, label }])).values(),
];

const smallOf = (changes: TriedChange[]): Change[] =>
  viewsOf(changes.filter(({ kind, isBorrowed }) => kind !== 'option' && kind !== 'flag' && !isBorrowed));

const flawsOf = (scenario: Scenario): string[] =>
  [...victoryProblems(scenario), ...forceProblems(scenario), ...ruleCheck(scenario).problems]
    .filter(({ mild }) => !mild)
    .map(({ id }) => id);

export function changeIn<Kind extends Change>(changes: Kind[], id: string): Kind {
  const change = changes.find((each) => each.id === id);
  if (!change) throw new Error(`“${id}” is no longer a change that can be made.`);
  return change;
}

/** It is played under `flags`, and each flag that it reads can be tried the other way. */
export function scenarioSubject(reference: string, name: string, whole: Scenario, flags: string[] = []): Subject {
  const scenario = underFlags(whole, flags);
  const changes = [...flagChanges(whole, flags), ...changesToScenario(whole, flags)];
  return {
    view: {
      reference,
      identity: reference,
      version: versionOf([whole, scenario]),
      name,
      scene: sceneOf(withReadyForces(battleFrom(scenario))),
      roster: { name, profiles: troopsInPlay(scenario) },
      possibleChanges: viewsOf(changes),
      problem: scenarioFault(scenario),
    },
    opening: (id) => openingOf(id === undefined ? scenario : changeIn(changes, id).changed(), flags),
    smallChanges: smallOf(changes),
    isSound(id) {
      const known = flawsOf(scenario);
      return flawsOf(underFlags(changeIn(changes, id).changed(), flags)).every((flaw) => known.includes(flaw));
    },
  };
}

function problemWith(battle: Battle): string | null {
  if (battle.tape) return 'A tape-measure battle cannot be simulated: the app does not know where its units stand.';
  if (battle.result) return 'This battle is over. Undo its last step to simulate from there.';
  const empty = SIDES.filter((side) => battle.phase === 'set-up' && onTable(battle, side).length === 0);
  const faults = empty
    .filter((side) => battle.rules.sides[side].fixed)
    .flatMap((side) => forceFault(battle, side) ?? []);
  return faults.length > 0 ? `${faults.join(' ')} Add its units first.` : null;
}

export function battleSubject(game: string, title: string, battle: Battle): Subject {
  const changes = changesToBattle(battle);
  return {
    view: {
      reference: OPEN_BATTLE,
      identity: `${OPEN_BATTLE} ${game}`,
      version: versionOf(battle),
      name: battle.turn > 0 ? `${title}, from turn ${battle.turn}` : title,
      scene: sceneOf(battle),
      roster: { name: title, profiles: troopsInPlay(battle) },
      possibleChanges: viewsOf(changes),
      problem: problemWith(battle),
    },
    opening(id) {
      const changed = id === undefined ? battle : afterCommand(battle, changeIn(changes, id).command);
      // Armies that are on the table fight as they stand, within their limits or not.
      return changed.phase === 'set-up' && isDeployed(changed) ? afterCommand(changed, { do: 'begin' }) : changed;
    },
    smallChanges: smallOf(changes),
    isSound: () => true,
  };
}
