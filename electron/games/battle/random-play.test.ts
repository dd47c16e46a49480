import { expect, test } from 'vitest';
import { battleCommand } from '#shared/battle/commands';
import { battleEvent } from '#shared/battle/events';
import { writtenSpecialRules } from '#shared/battle/written';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { logPage, playView } from '../../engine/play-view';
import { lostInJson } from '../../engine/testing/lost-in-json';
import { playAtRandom } from '../../engine/testing/random-play';
import { battleKind } from './kind';
import { randomCommand, randomUmpiredBattle } from './testing/random-battles';

const { rules, schemas, narrate, verdict, view, consoleView, tvView, standing } = battleKind;

function look(game, pick, intent) {
  const earlier = pick.whole(0, game.timeline.cursor);
  const views = [
    consoleView(view(game, AS_REFEREE)),
    tvView(view(game, AS_PUBLIC), { title: 'A battle' }),
    standing(game.state),
  ];
  // A page of the log costs more than the rest together, and holds the last forty steps anyway.
  for (const viewer of pick.odds(0.1) ? [AS_REFEREE, AS_PUBLIC, { is: 'side', side: 'red' }] : []) {
    const known = view(game, viewer);
    views.push(playView(known, narrate), logPage(known, narrate, earlier), consoleView(view(game, viewer, earlier)));
  }
  if (intent.do === 'submit') {
    const { refusals, alternative } = verdict(game.state, intent.command);
    views.push(refusals);
    if (alternative) expect(rules.check(game.state, schemas.command.parse(alternative.command))).toEqual([]);
  }
  const slips = JSON.stringify(views.map((view) => ({ ...view, battle: null, scene: null }))).match(
    /undefined|NaN|\[object/,
  );
  expect(slips).toBeNull();
  if (earlier % 5 === 0) expect(lostInJson(views)).toEqual([]);
  for (const { id, temporary, permanent, at } of game.state.units) {
    if (!(temporary >= 0 && permanent >= 0 && at[2] >= 0 && at[2] < 360)) expect.unreachable(`${id} is out of bounds`);
  }
}

const tell = ({ command, events }) => [
  `command ${command.do}`,
  ...events.map(({ is }) => `event ${is}`),
  ...events.filter(({ is }) => is === 'ended' && command.do !== 'set-result').map(({ outcome }) => `won by ${outcome}`),
];

/** A door with a base in it, which a rule tries to close. Chance alone hardly ever comes to that. */
function withBlockedDoor(battle) {
  const [x, y] = battle.units[0]?.at ?? [];
  if (!battle.specialRules || x === undefined) return battle;
  const points = [x - 1, x + 1].map((across) => [across, y]);
  const [rule] = writtenSpecialRules.parse([
    { name: 'Shut', when: 'turn 2', effects: ['close gate', 'set the gate was tried'] },
  ]);
  return {
    ...battle,
    table: { ...battle.table, walls: [...battle.table.walls, { id: 'gate', points, door: 'open' }] },
    specialRules: [...battle.specialRules, { ...rule, id: 'shut' }],
  };
}

const PINS = ['p1', 'p2'].map((id) => ({ id, at: [5, 5], text: '' }));
const randomStart = (pick) => ({ ...withBlockedDoor(randomUmpiredBattle(pick)), pins: PINS });

/** Only a side's own device says that it is ready. Here it takes the place of an attack, which set-up would refuse. */
function withReadiness(pick, battle, underWay) {
  const command = randomCommand(pick, battle, underWay);
  return battle.phase === 'set-up' && command.do === 'attack' ? { do: 'say-ready', side: 'red', ready: true } : command;
}

const REFUSALS = `game-over wrong-phase not-your-unit not-an-enemy not-on-table repeated-unit has-token no-token too-far
  impassable rough blocked-by-unit off-table no-sight out-of-range card-drawn bad-roll bad-choice force-limit out-of-zone`;

test('random play never crashes, a refusal changes nothing, and a game replays, reopens, undoes and redoes', () => {
  const subject = {
    rules,
    schemas,
    randomStart,
    randomCommand: withReadiness,
    look,
    tell,
  };
  const reached = playAtRandom(subject, { games: 26, steps: 600, seed: 1 });
  const expected = [
    ...battleCommand.options.map(({ shape }) => `command ${shape.do.value}`),
    // Double-blind battles are played at random in views/fog.test.ts.
    ...battleEvent.options.map(({ shape }) => `event ${shape.is.value}`).filter((what) => what !== 'event sighted'),
    ...['submit', 'answer', 'chance', 'retype', 'again', 'undo', 'redo'].flatMap((name) => [
      `accepted ${name}`,
      `refused ${name}`,
    ]),
    ...REFUSALS.split(/\s+/).map((code) => `refusal ${code}`),
    ...['accepted cancel', 'allowed anyway', 'saved mid-ask', 'won by red', 'won by blue'],
  ];
  expect(expected.filter((what) => !reached[what])).toEqual([]);
  expect(Math.min(reached['accepted submit'], reached['refused submit'])).toBeGreaterThan(1000);
});
