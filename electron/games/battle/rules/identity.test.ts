import { expect, test } from 'vitest';
import { withSideRoster } from '#shared/battle/roster-copy';
import { withPlan } from '#shared/battle/scenario-edits';
import { NO_OPTIONS } from '#shared/battle/terms';
import { builtInScenario, starterRoster, startingBattle } from '../content/catalogue';
import { battleOn } from '../scenario/start';
import { gameOf, refusalsOf, submit } from '../testing/games';
import { battleWith, move, unit } from '../testing/positions';
import { logLine } from '../views/log';
import { battleRules } from './rules';

const HIVE = { name: 'The Vorrn Hive', emblem: 'hive', colour: 'green' };
const PORTS = { name: 'Free Ports' };
const SWARM = { id: 'swarm', name: 'Swarm', profiles: [{ ...starterRoster()[0], name: 'Drones' }] };

const named = (battle) => withPlan(withPlan(battle, 'red', { identity: HIVE }), 'blue', { identity: PORTS });
const settingUp = () => gameOf(startingBattle({ table: 'Beacon Hill', ready: false }));
const lastLine = (game) => logLine(game.timeline.lastDecision).text;

test('a refusal names both sides', () => {
  const battle = named(battleWith([unit('r1', [10, 10]), unit('b1', [50, 50])], { side: 'blue' }));
  expect(battleRules.check(battle, move('r1', [12, 10]))).toMatchObject([
    {
      title: 'It is Free Ports’ turn',
      text: 'Free Ports act with Free Ports’ own units, and R1 (Vorrn Hive 1) is not one of them.',
    },
  ]);
});

test('a side cannot take its enemy’s name or colours', () => {
  const setting = (identity) => refusalsOf(settingUp().state, { do: 'set-identity', side: 'red', identity });
  expect([HIVE, { name: 'the blue' }, { colour: 'gold' }].map(setting)).toEqual([[], ['bad-choice'], ['bad-choice']]);
});

test('a standing army brings its identity with its first unit, and a later change stands', () => {
  const game = settingUp();
  const field = (id) => {
    const veteran = { id, name: id, brought: 0 };
    submit(game, { do: 'field-unit', side: 'red', identity: HIVE, veteran, profile: starterRoster()[0] });
  };
  field('Ada');
  expect(lastLine(game)).toBe('Red is now The Vorrn Hive. Ada joined The Vorrn Hive.');
  submit(game, { do: 'set-identity', side: 'red', identity: PORTS });
  field('Bea');
  expect(lastLine(game)).toBe('Bea joined Free Ports.');
});

test('a side with its own roster picks from that, and its enemy does not', () => {
  const game = settingUp();
  submit(game, { do: 'set-roster', side: 'red', roster: SWARM });
  const mayAdd = (side) =>
    ['Drones', 'Colony Rifles'].map(
      (profile) => refusalsOf(game.state, { do: 'add-unit', side, profile }).length === 0,
    );
  expect([mayAdd('red'), mayAdd('blue')]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('no ready unit is lost when its side changes roster, or changes back', () => {
  const own = withSideRoster(builtInScenario('Beacon Hill'), 'red', SWARM);
  const withDrones = {
    ...own.readyForces,
    red: own.readyForces.red.with(0, { ...own.readyForces.red[0], profile: 'Drones' }),
  };
  const scenario = withPlan({ ...own, readyForces: withDrones }, 'red', { fixed: true });
  for (const each of [scenario, withSideRoster(scenario, 'red', null)]) {
    const { units } = battleOn(each, { ready: true, options: NO_OPTIONS, players: { red: '', blue: '' } });
    expect(units).toHaveLength(12);
    expect(units[0].profile.name).toBe('Drones');
  }
});
