import { withRules } from '#shared/battle/scenario-edits';
import type { Scenario } from '#shared/battle/model';
import type { Readiness } from '#shared/battle/readiness';
import { SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
import { TABLE_SIDE } from '#shared/battle/terrain/limits';
import { cm, count, list } from '#shared/words';
import type { Finding } from './finding';
import { forceFindings } from './force-findings';
import { groundFindings } from './ground-findings';
import { terrainFindings } from './terrain-findings';
import { victoryFindings } from './victory-findings';
import { wallFindings } from './wall-findings';

function eventFindings(scenario: Scenario): Finding[] {
  const { events } = scenario.rules;
  return events.flatMap(({ name, cards, effect }, index): Finding[] => {
    const isBlank = effect.kind === 'note' && effect.text.trim() === '';
    if (cards.length > 0 && !isBlank) return [];
    return [
      {
        id: `event:${index}`,
        title: `“${name}” does nothing`,
        text: isBlank ? 'Its note is empty.' : 'No card triggers it.',
        place: { tab: 'events' },
        fix: { label: 'Remove it', apply: () => withRules(scenario, { events: events.toSpliced(index, 1) }) },
      },
    ];
  });
}

const TOO_LARGE: Finding = {
  id: 'too-large',
  title: 'The table is too large',
  text: `A side may be ${cm(TABLE_SIDE.most)} at most.`,
  place: { tab: 'terrain' },
};

function tableWords({ table: { terrain, walls } }: Scenario): string {
  const objectives = terrain.filter(({ objective }) => objective).length;
  const doors = walls.filter(({ door }) => door).length;
  const parts = [
    [terrain.length, count(terrain.length, 'piece of terrain', 'pieces of terrain')],
    [objectives, count(objectives, 'objective')],
    [walls.length - doors, count(walls.length - doors, 'wall')],
    [doors, count(doors, 'door')],
  ] as const;
  return list(parts.filter(([some]) => some > 0).map(([, words]) => words)) || 'An open table';
}

function forceWords({ rules, readyForces }: Scenario, side: Side): string {
  const { fixed, limits } = rules.sides[side];
  const ready = readyForces[side].length;
  return ready === 0
    ? `${SIDE_NAMES[side]} picks ${count(limits.units, 'unit')} at set-up`
    : `${SIDE_NAMES[side]} has ${count(ready, fixed ? 'fixed unit' : 'unit')}, deployed legally`;
}

/** A goal that is shut off says enough about the walls. */
function routeFindings(scenario: Scenario): Finding[] {
  const findings = groundFindings(scenario);
  return findings.every(({ mild }) => mild) ? [...findings, ...wallFindings(scenario)] : findings;
}

/** Each check, with what can be said when it finds nothing grave. */
function checksOf(scenario: Scenario): { findings: Finding[]; sound: string[] }[] {
  const { table, rules } = scenario;
  const fits = Math.max(table.width, table.height) <= TABLE_SIDE.most;
  const ending = rules.turnLimit ? `, by turn ${rules.turnLimit}` : '';
  return [
    { findings: terrainFindings(scenario), sound: [tableWords(scenario)] },
    { findings: forceFindings(scenario), sound: SIDES.map((side) => forceWords(scenario, side)) },
    { findings: fits ? routeFindings(scenario) : [TOO_LARGE], sound: ['Room to deploy, and a way to every goal'] },
    { findings: victoryFindings(scenario), sound: [`Both sides can win${ending}`] },
    {
      findings: eventFindings(scenario),
      sound: rules.events.length > 0 ? [count(rules.events.length, 'card event')] : [],
    },
  ];
}

export function readinessOf(scenario: Scenario): Readiness {
  const checks = checksOf(scenario);
  return {
    sound: checks.filter(({ findings }) => findings.every(({ mild }) => mild)).flatMap(({ sound }) => sound),
    flaws: checks
      .flatMap(({ findings }) => findings)
      .map(({ fix, ...flaw }) => ({ ...flaw, ...(fix && { fix: fix.label }) }))
      .sort((a, b) => Number(a.mild ?? false) - Number(b.mild ?? false)),
  };
}

/** The scenario with one flaw put right, or as it is if the flaw has gone. */
export const repaired = (scenario: Scenario, flaw: string): Scenario =>
  checksOf(scenario)
    .flatMap(({ findings }) => findings)
    .find(({ id }) => id === flaw)
    ?.fix?.apply() ?? scenario;
