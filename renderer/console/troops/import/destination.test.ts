import { expect, test } from 'vitest';
import { FIELDS } from '#shared/troops/fields';
import { NEW_TROOP } from '../roster-edits';
import { joining, replacing, rostersByGroup, withDistinctNames } from './destination';

const NEEDED = ['name', 'type', 'move', 'vsI', 'vsV', 'vsW', 'recovery'];
const event = (name, trigger) => ({ name, trigger, cards: [trigger], effect: { kind: 'note', text: 'Cheer' } });
const GUARD = {
  ...NEW_TROOP,
  name: 'Guard',
  base: { diameter: 3 },
  range: 30,
  doubles: { kind: 'note', text: 'Swap places' },
  event: event('Draft', 'KH'),
  silhouette: 'artillery',
  picture: 'kept',
  description: 'Veterans.',
};
const imported = (name, changes = {}, fields = NEEDED, group = undefined) => ({
  profile: { ...NEW_TROOP, name, ...changes },
  fields,
  group,
});
const names = (profiles) => profiles.map(({ name }) => name);

test.each([joining, replacing])('a namesake keeps all that the table has no column for (%#)', (combine) => {
  expect(combine([GUARD], [imported('Guard', { move: 30 })])).toEqual([{ ...GUARD, move: 30 }]);
});

test('an empty cell under a column does clear the value, except a picture', () => {
  expect(joining([GUARD], [imported('Guard', {}, FIELDS)])).toEqual([{ ...NEW_TROOP, name: 'Guard', picture: 'kept' }]);
});

test('an event keeps its name if the table has only its cards and effect', () => {
  const troop = imported('Guard', { event: event('Event', '7S') }, [...NEEDED, 'cards', 'effect']);
  expect(joining([GUARD], [troop])[0].event).toEqual(event('Draft', '7S'));
});

test('a new type brings its silhouette, unless another was chosen', () => {
  const walker = imported('Guard', { type: 'W', silhouette: 'walker' });
  expect(joining([{ ...GUARD, silhouette: 'infantry' }], [walker])[0].silhouette).toBe('walker');
  expect(joining([GUARD], [walker])[0].silhouette).toBe('artillery');
});

test('a namesake keeps its place when troops join, and the rest go when they replace', () => {
  const earlier = ['a', 'b', 'c'].map((name) => ({ ...NEW_TROOP, name }));
  expect(names(joining(earlier, [imported('d'), imported('b')]))).toEqual(['a', 'b', 'c', 'd']);
  expect(names(replacing(earlier, [imported('d'), imported('b')]))).toEqual(['d', 'b']);
});

test('factions become a roster each, or one in which namesakes carry their faction', () => {
  const troops = [
    ['Rifles', 'Empire'],
    ['Rifles', 'Rebels'],
    ['Tanks', 'Empire'],
    ['Pirates', ''],
  ].map(([name, group]) => imported(name, {}, NEEDED, group));
  expect(rostersByGroup({ name: 'Club', troops }).map(({ name, profiles }) => [name, ...names(profiles)])).toEqual([
    ['Empire', 'Rifles', 'Tanks'],
    ['Rebels', 'Rifles'],
    ['Club', 'Pirates'],
  ]);
  expect(names(replacing([], withDistinctNames(troops)))).toEqual([
    'Rifles (Empire)',
    'Rifles (Rebels)',
    'Tanks',
    'Pirates',
  ]);
});
