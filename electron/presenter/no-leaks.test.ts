import { expect, onTestFinished, test, vi } from 'vitest';
import { actionChoices } from '../games/battle/rules/choices';
import { sceneOf } from '../games/battle/views/scene';
import { secretBattles, secretDisguises, secretScenes, secretScuffles } from './testing/secret-games';
import { secretRooms } from './testing/secret-rooms';
import { playTwoEvenings } from './testing/worlds';

const CONSOLE = ['camera done', 'freeze done', 'share done', 'replay done', 'recap done', 'error failed'];
const PLAY = ['submit', 'answer', 'chance', 'again', 'retype', 'undo', 'redo', 'cancel'].map(
  (intent) => `accepted ${intent}`,
);

/** `also` are more subjects, each with its number of games. What is expected must be reached between them all. */
async function expectNoLeak(main, { games, steps, also = [] }, expected) {
  const reached = new Set();
  let sent = 0;
  const runs = [[main, games], ...also].flatMap(([subject, length]) =>
    Array.from({ length }, (_, at) => [subject, at + 1]),
  );
  for (const [subject, game] of runs) {
    const [one, other] = await playTwoEvenings(subject, 100 * game, steps, (what) => reached.add(what));
    const first = one.findIndex((message, index) => message !== other[index]);
    if (first >= 0)
      expect(JSON.parse(other[first] ?? null), `game ${game}, message ${first}`).toEqual(JSON.parse(one[first]));
    expect(other).toEqual(one);
    sent += one.length;
  }
  expect(
    [...CONSOLE, ...PLAY, 'refused submit', 'longer undo', 'veiled step', ...expected].filter(
      (what) => !reached.has(what),
    ),
  ).toEqual([]);
  expect(reached).not.toContain('secret picture');
  expect(reached).not.toContain('hand failed');
  expect(sent).toBeGreaterThan((runs.length * steps) / 3);
}

test('in a battle, no hidden unit, reserve, rule, area, pin or note changes any message to the projector', () =>
  expectNoLeak(secretBattles, { games: 10, steps: 150 }, [
    ...['add-unit', 'remove-unit', 'set-unit', 'set-pin', 'set-notes', 'attack'].map((name) => `secret ${name}`),
    ...['set-rule', 'set-area', 'skip-rule', 'throw-dice'].map((name) => `secret ${name}`),
    ...['event rule-fired', 'event arrived'],
    ...['unit-revealed', 'unit-hidden', 'attacked', 'recovered', 'forces-fixed'].map((name) => `event ${name}`),
    ...['event moved', 'event tape-moved', 'event effect-began', 'kept a secret move', 'longer answer', 'scars'],
    ...['profile', 'reach', 'targets', 'legs', 'seenBy', 'stop', 'refusals', 'odds'].map((part) => `followed ${part}`),
  ]));

test('in a scuffle or a scene, no hidden member, true name, unspoken line or note changes any message to the projector', () =>
  expectNoLeak(
    secretScuffles,
    {
      games: 6,
      steps: 150,
      also: [
        [secretDisguises, 1],
        [secretScenes, 3],
      ],
    },
    [
      ...['add-opponent', 'add-threat', 'remove', 'place', 'set-gumption', 'set-scene'].map((name) => `secret ${name}`),
      ...['event turn-taken', 'event round-ended', 'kept a secret resolve'],
      ...['secret edit-opponent', 'secret add-goal', 'secret set-progress', 'event unmasked', 'event progressed'],
      ...['secret add-character', 'secret edit-character', 'event spoke', 'event counted-down'],
    ],
  ));

test('on a map, no wall, piece, pixel or opponent in a covered room changes any message to the projector', () =>
  expectNoLeak(secretRooms, { games: 3, steps: 120 }, [
    ...['secret place', 'secret set-gumption', 'event set-out', 'event turn-taken', 'masked picture'],
  ]));

test.each([
  ['a hidden unit’s figure', secretBattles, ({ state }) => ({ scene: sceneOf(state) })],
  ['the number of hidden latecomers', secretBattles, ({ state }) => ({ turn: state.units.length })],
  ['a hidden unit among the choices', secretBattles, ({ state }) => ({ prompt: actionChoices(state) })],
  ['a secret rule', secretBattles, ({ state }) => ({ title: state.specialRules.map(({ name }) => name).join() })],
  ['the count of steps', secretBattles, ({ timeline }) => ({ turn: timeline.cursor })],
  ['a hidden threat', secretScuffles, ({ state }) => ({ threats: state.threats.map(({ name }) => ({ name })) })],
  ['a secret goal', secretScenes, ({ state }) => ({ goals: state.goals })],
  ['an unspoken line', secretScenes, ({ state }) => ({ title: state.characters.map(({ lines }) => lines).join() })],
  ['a true name', secretScuffles, ({ state }) => ({ title: state.opponents.find(({ alias }) => alias)?.name })],
  ['whom a hero is facing unseen', secretScuffles, ({ underWay }) => ({ title: underWay?.command.facing?.id })],
  ['a covered wall', secretRooms, ({ state }) => ({ heat: state.map.table.walls.length })],
  ['the whole picture’s name', secretRooms, ({ state }) => ({ backdrop: state.map.table.picture })],
  ['a covered marker', secretRooms, ({ state }) => ({ title: JSON.stringify(state.markers) })],
  ['one letter of a note', secretScuffles, ({ state }) => ({ heat: state.note.charCodeAt(8) })],
])('the property notices %s', async (_, subject, leak) => {
  const { view, tvView } = subject.kind;
  vi.spyOn(subject.kind, 'view').mockImplementation((game, ...rest) => ({ ...view(game, ...rest), game }));
  vi.spyOn(subject.kind, 'tvView').mockImplementation((known, metadata) => ({
    ...tvView(known, metadata),
    ...leak(known.game),
  }));
  onTestFinished(() => vi.restoreAllMocks());
  const [one, other] = await playTwoEvenings(subject, 100, 50);
  expect(other).not.toEqual(one);
});

test('the property notices a hand that is followed on the referee’s battle', async () => {
  const { view, follow } = secretBattles.kind;
  vi.spyOn(secretBattles.kind, 'view').mockImplementation((game, ...rest) => ({ ...view(game, ...rest), game }));
  vi.spyOn(secretBattles.kind, 'follow').mockImplementation((known, hand) =>
    // Only the units in sight can be held, so the difference is in their routes, reach and lines.
    follow(known.state.units.some(({ id }) => id === hand?.unit) ? { ...known, state: known.game.state } : known, hand),
  );
  onTestFinished(() => vi.restoreAllMocks());
  const [one, other] = await playTwoEvenings(secretBattles, 200, 80);
  expect(other).not.toEqual(one);
});
