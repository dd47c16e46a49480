import { expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { castUnder } from '#shared/scuffle/flags';
import { groupsOf } from '#shared/scuffle/groups';
import { mapOn } from '#shared/scuffle/map/changes';
import { roomAt } from '#shared/scuffle/map/rooms';
import { aliasCalled, EMPTY_SCENE, groupFrom, newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { USUAL_LADDER } from '#shared/scuffle/terms';
import { logOf, onTv, table } from '../testing/games';
import { DECK } from '../testing/maps';
import { startingScuffle } from './start';

const GOON = newOpponentSheet('Goon', 2, 1);
const VEX = { ...newOpponentSheet('Admiral Vex', 5, 2, ['Vampire']), note: 'Sleeps in a coffin' };
const namesOnTv = ({ game }) => onTv(game).opponents.map(({ name }) => name);
const groupsIn = ({ game }) => groupsOf(game.state.opponents).map(({ name, members }) => [name, members.length]);

test('several of a kind join in one step, and stay a group for as long as they are alike', () => {
  const at = table({ opponents: [] });
  at.submit({ do: 'add-group', opponents: groupFrom(['a', 'b', 'c'], GOON) });
  expect(logOf(at.game, AS_REFEREE)).toEqual(['Goon, Goon 2 and Goon 3 joined, with 2 Gumption each.']);
  at.submit({ do: 'set-gumption', who: 'b', gumption: 0, reason: '' });
  at.submit({ do: 'edit-group', members: ['a', 'b', 'c'], changes: { name: 'Thug' } });
  expect([groupsIn(at), namesOnTv(at)]).toEqual([[['Thug', 3]], ['Thug', 'Thug 2', 'Thug 3']]);
  at.submit({ do: 'edit-group', members: ['c'], changes: { harm: 3 } });
  expect(groupsIn(at)).toEqual([
    ['Thug', 2],
    ['Thug 3', 1],
  ]);
});

test('a group leaves in one step, which one undo takes back', () => {
  const at = table({ opponents: [...groupFrom(['a', 'b', 'c'], GOON), opponentFrom('v', VEX)] });
  at.submit({ do: 'remove-group', members: ['a', 'b', 'c'] });
  expect(namesOnTv(at)).toEqual(['Admiral Vex']);
  at.game.act({ do: 'undo' });
  expect(namesOnTv(at)).toEqual(['Goon', 'Goon 2', 'Goon 3', 'Admiral Vex']);
});

test('a name that ends in a number is still the name of its group', () => {
  const at = table({ opponents: groupFrom(['a', 'b'], newOpponentSheet('Unit 7', 1, 1)) });
  expect(onTv(at.game).opponents.map(({ group }) => [group.name, group.number])).toEqual([
    ['Unit 7', '1'],
    ['Unit 7', '2'],
  ]);
});

test.each([
  ['hidden', { shown: 'hidden' }, (who) => ({ do: 'edit-group', members: [who], changes: { shown: 'figures' } })],
  ['disguised', { alias: aliasCalled('Waiter') }, (who) => ({ do: 'unmask', members: [who] })],
])('the numbers of a %s group do not tell how many are still to come', (_, secret, reveal) => {
  const at = table({ opponents: groupFrom(['a', 'b', 'c', 'd'], { ...GOON, ...secret }) });
  for (const who of ['d', 'c']) at.submit(reveal(who));
  expect(namesOnTv(at).filter((name) => name.startsWith('Goon'))).toEqual(['Goon 2', 'Goon']);
});

test('a true name, face, trait and note are in nothing that the players see until the unmasking', () => {
  const vex = opponentFrom('v', { ...VEX, alias: aliasCalled('An old man') });
  const at = table({ opponents: [vex] });
  const seen = () => JSON.stringify([onTv(at.game, 'Admiral Vex’s trap'), logOf(at.game, AS_PUBLIC)]);
  at.round('evenly-matched', 5, 6, 6);
  at.roll(20, 5);
  expect(JSON.stringify(at.plan().rolled.prompts)).toContain('An old man');
  at.revise({ edits: { story: 'Admiral Vex stumbles', tag: 'Admiral Vex is down' } });
  at.confirm();
  expect(seen()).not.toMatch(/Vex|Vampire|coffin|"creature"/);
  expect(onTv(at.game).opponents).toMatchObject([{ name: 'An old man', figures: { gumption: 4, harm: 2 } }]);

  at.submit({ do: 'unmask', members: ['v'] });
  expect(onTv(at.game).opponents).toMatchObject([{ name: 'Admiral Vex', portrait: vex.portrait, was: 'An old man' }]);
  expect(logOf(at.game, AS_PUBLIC).at(-1)).toBe('An old man is really Admiral Vex.');
  expect(onTv(at.game, 'Tonight', 1).opponents).toMatchObject([{ name: 'An old man' }]);

  at.submit({ do: 'edit-group', members: ['v'], changes: { alias: aliasCalled('A nurse') } });
  expect(seen()).not.toMatch(/Vex|old man/);
  expect(onTv(at.game, 'Tonight', 1).opponents).toMatchObject([{ name: 'A nurse' }]);
});

const GOONS = groupFrom(['a', 'b', 'c'], GOON);
const NOBODY = { heroes: [], heat: 0, ladder: USUAL_LADDER };

test.each([
  ['hidden', { shown: 'hidden' }],
  ['in disguise', { alias: aliasCalled('Waiter') }],
  ['left out by a flag', { proviso: { is: 'only if', flag: 'the alarm rang' } }],
])('a scuffle begins with no “Goon 3” if the first two are %s', (_, secret) => {
  const opponents = GOONS.map((each) => (each.id === 'c' ? each : { ...each, ...secret }));
  const units = ['Unit 7', 'Unit 9'].map((name) => opponentFrom(name, { ...GOON, name }));
  const scene = castUnder({ ...EMPTY_SCENE, opponents: [...opponents, ...units] }, []);
  const names = startingScuffle(scene, NOBODY).opponents.map(({ name }) => name);
  expect(names.slice(-3)).toEqual(['Goon', 'Unit 7', 'Unit 9']);
});

test.each([
  ['hidden', (who) => ({ do: 'edit-group', members: [who], changes: { shown: 'hidden' } })],
  ['in a covered room', (who) => ({ do: 'place', who, at: [60, 18] })],
])('the last in sight loses its number when the others are %s, and undo gives it back', (_, conceal) => {
  const map = { ...mapOn(DECK, 'The deck', 'deck'), revealed: roomAt(DECK, [10, 18]) };
  const at = table({ opponents: GOONS, map });
  at.submit(conceal('a'));
  expect(namesOnTv(at)).toEqual(['Goon 2', 'Goon 3']);
  at.submit(conceal('b'));
  expect(namesOnTv(at)).toEqual(['Goon']);
  at.game.act({ do: 'undo' });
  expect(namesOnTv(at)).toEqual(['Goon 2', 'Goon 3']);
});

test('one whose fellows have left in plain sight keeps its number', () => {
  const at = table({ opponents: GOONS });
  at.submit({ do: 'remove-group', members: ['a', 'b'] });
  expect(namesOnTv(at)).toEqual(['Goon 3']);
});

test('a fellow who was hidden all along makes no difference to that', () => {
  const at = table({ opponents: GOONS.map((each) => (each.id === 'a' ? { ...each, shown: 'hidden' } : each)) });
  const [, last] = namesOnTv(at);
  at.submit({ do: 'remove-group', members: ['b'] });
  expect(last).toMatch(/^Goon \d$/);
  expect(namesOnTv(at)).toEqual([last]);
});
