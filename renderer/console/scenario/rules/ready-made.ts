// Rules that take one click and an outline.
import { areaNames, groupNames, isSameName } from '#shared/battle/areas';
import { parseRuleEffect } from '#shared/battle/effects';
import type { Area, RuleEffect, Scenario, SpecialRule, When } from '#shared/battle/model';
import { MOST_EFFECTS, SIDES, UNIT_TYPES } from '#shared/battle/terms';
import { middleOf } from '#shared/battle/terrain/features';
import { centreOf, distance } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { freeName, newRule } from '../../rules/names';
import { withEachReady, withSpecialRules } from './edits';

type Drawn = Pick<Area, 'id' | 'outline'>;

export interface ReadyMade {
  label: string;
  /** What to draw. */
  hint: string;
  /** Why the scenario cannot have it yet. */
  lacks?: (scenario: Scenario) => string | false;
  make: (scenario: Scenario, drawn: Drawn) => Scenario;
}

const USUAL_TURN = 6;

const usualTurn = ({ rules }: Scenario): When => ({
  is: 'turn',
  turn: Math.min(USUAL_TURN, rules.turnLimit ?? Infinity),
});
const onEntering = (area: string): When => ({ is: 'enter', area, side: null, types: [...UNIT_TYPES] });

const withRule = (scenario: Scenario, name: string, parts: Partial<SpecialRule>): Scenario =>
  withSpecialRules(scenario, [...(scenario.specialRules ?? []), { ...newRule(scenario, name), ...parts }]);

/** The area is secret, and is given to `then` by its name. */
export function withArea(
  scenario: Scenario,
  drawn: Drawn,
  wanted: string,
  then = (same: Scenario, _name: string) => same,
): Scenario {
  const name = freeName(wanted, areaNames(scenario));
  return then({ ...scenario, areas: [...(scenario.areas ?? []), { ...drawn, name, knownTo: [] }] }, name);
}

const doorsOf = ({ table }: Scenario) => table.walls.filter(({ door }) => door !== null);

function uncalledGroup(scenario: Scenario): string | undefined {
  const effects = (scenario.specialRules ?? []).flatMap((rule) => rule.effects);
  return groupNames(scenario).find(
    (group) => !effects.some((effect) => effect.kind === 'arrive' && isSameName(group, effect.what)),
  );
}

export const READY_MADE: readonly ReadyMade[] = [
  {
    label: 'Reinforcements',
    hint: 'Draw round the ready units that are to arrive later',
    lacks: ({ readyForces }) =>
      SIDES.every((side) => readyForces[side].length === 0) && 'Add some ready units under Forces first',
    make(scenario, { outline }) {
      const fresh = freeName('Reinforcements', groupNames(scenario));
      const held = withEachReady(scenario, (unit) =>
        covers(outline, centreOf(unit.at)) ? { ...unit, group: fresh } : unit,
      );
      const what = groupNames(held).includes(fresh) ? fresh : (uncalledGroup(held) ?? fresh);
      const effects = [{ kind: 'arrive', what } as const, parseRuleEffect('announce Reinforcements arrive!')];
      return withRule(held, 'Reinforcements', { when: usualTurn(scenario), effects });
    },
  },
  {
    label: 'Minefield',
    hint: 'Draw the minefield',
    make: (scenario, drawn) =>
      withArea(scenario, drawn, 'Mines', (mined, area) =>
        withRule(mined, 'Minefield', {
          when: onEntering(area),
          effects: ['announce Mines!', 'damage d6 on entering', `reveal ${area}`].map(parseRuleEffect),
        }),
      ),
  },
  {
    label: 'Barrage',
    hint: 'Draw where the shells fall',
    make: (scenario, drawn) =>
      withArea(scenario, drawn, 'Target zone', (marked, area) =>
        withRule(marked, 'Barrage', {
          when: usualTurn(scenario),
          effects: ['announce Incoming!', `damage d8 on all in ${area}`].map(parseRuleEffect),
        }),
      ),
  },
  {
    label: 'Ambush',
    hint: 'Draw the ground that springs the ambush',
    make: (scenario, drawn) =>
      withArea(scenario, drawn, 'Killing ground', (marked, area) => {
        const group = uncalledGroup(scenario);
        const owner = SIDES.find((side) => group && scenario.readyForces[side].some((unit) => unit.group === group));
        return withRule(marked, 'Ambush', {
          when: {
            is: 'enter',
            area,
            side: SIDES.find((side) => owner && side !== owner) ?? null,
            types: [...UNIT_TYPES],
          },
          once: true,
          effects: [
            'announce Ambush!',
            group ? `arrive ${group}` : 'damage d8 on entering',
            'red token on entering',
          ].map(parseRuleEffect),
        });
      }),
  },
  {
    label: 'Door on a timer',
    hint: 'Draw round the doors',
    lacks: (scenario) => doorsOf(scenario).length === 0 && 'Draw a door under Terrain first',
    make(scenario, { outline }) {
      const middle = middleOf(outline);
      const doors = doorsOf(scenario).sort(
        (a, b) => distance(middleOf(a.points), middle) - distance(middleOf(b.points), middle),
      );
      const chosen = doors
        .filter(({ points }, place) => place === 0 || covers(outline, middleOf(points)))
        .slice(0, MOST_EFFECTS);
      const effects = chosen.map(({ id, door }): RuleEffect => ({
        kind: door === 'open' ? 'close' : 'open',
        what: id,
      }));
      // Locked, or the computer could open the door before the rule does.
      const walls = scenario.table.walls.map((wall) => (chosen.includes(wall) ? { ...wall, locked: true } : wall));
      return withRule({ ...scenario, table: { ...scenario.table, walls } }, 'Door on a timer', {
        when: usualTurn(scenario),
        effects,
      });
    },
  },
];
