import { expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { groupsOf } from '#shared/scuffle/groups';
import { aliasCalled, groupFrom, newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { logOf, onTv, table } from '../testing/games';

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
