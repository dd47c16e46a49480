import { expect, test } from 'vitest';
import { renamesBetween, withRosterCopy } from './roster-copy';

const troops = (...names) => names.map((name, move) => ({ name, move }));
const renames = (...pairs) => pairs.map(([from, to]) => ({ from, to }));
const scenario = (then = []) => ({
  roster: troops('A', 'B'),
  readyForces: { red: [{ profile: 'A' }], blue: [{ profile: 'B' }] },
  rosterSource: { id: 'mine', renames: then },
});
const fielded = ({ readyForces, roster }) =>
  [...readyForces.red, ...readyForces.blue].map(({ profile }) => roster.find(({ name }) => name === profile));

test.each([
  ['a rename', [], ['AC'], ['C', 'B']],
  ['a rename whose old name is used again', [], ['AC'], ['C', 'B', 'A']],
  ['two troops that swap names', [], ['AX', 'BA', 'XB'], ['B', 'A']],
  ['a rename from before the copy was taken', ['AZ', 'YA'], ['AZ', 'YA'], ['A', 'B', 'Z']],
  ['a rename that was undone since', ['YA'], ['BC'], ['Y', 'C']],
])('ready units keep their troops through %s', (_, then, now, names) => {
  const profiles = troops(...names);
  const taken = withRosterCopy(scenario(renames(...then)), 'mine', { profiles, renames: renames(...now) });
  expect(taken.roster).toEqual(profiles);
  expect(fielded(taken)).toEqual(profiles.slice(0, 2));
});

test('another roster’s renames are not followed, and a troop that it lacks stays for as long as a unit needs it', () => {
  const other = { profiles: troops('C', 'D', 'B'), renames: renames('AC') };
  const taken = withRosterCopy(scenario(), 'other', other);
  expect(fielded(taken)).toEqual([
    { name: 'A', move: 0 },
    { name: 'B', move: 2 },
  ]);
  expect(withRosterCopy({ ...taken, readyForces: { red: [], blue: [] } }, 'other', other).roster).toEqual(
    other.profiles,
  );
});

test('a new name is a rename; moving, removing and replacing troops are not', () => {
  const before = troops('A', 'B');
  expect(renamesBetween(before, troops('A', 'C'))).toEqual(renames('BC'));
  expect(renamesBetween(before, troops('C', 'D'))).toEqual(renames('AC', 'BD'));
  for (const after of [before.toReversed(), before.slice(1), troops('C', 'D').toReversed()]) {
    expect(renamesBetween(before, after)).toEqual([]);
  }
});
