import { expect, test } from 'vitest';
import roster from '../../games/battle/content/roster.json';
import { HEADER, imported, PROFILE, row, table } from '../testing/files';

const SCOUTS = row({ Name: 'Scouts' });
const BOTH = [PROFILE, { ...PROFILE, name: 'Scouts' }];
const renamed = (names) => HEADER.map((heading) => names[heading] ?? heading);
const split = (text) => text.split(',');

test('the starter roster reads back from a table', async () => {
  const rows = roster.map((p) => [
    ...[p.name, p.type, p.move, p.base, '', p.vsI, p.vsV, p.vsW, p.recovery, p.doubles],
    ...[p.event.name, p.event.cards, p.event.effect, p.description, p.silhouette],
  ]);
  expect((await imported(table([[...HEADER, 'Silhouette'], ...rows], '\t'))).profiles).toEqual(roster);
});

test.each(
  Object.entries({
    'a title and blank rows': [['Our troops'], ['Exported', 'today'], [], HEADER, row(), ['', ''], SCOUTS, []],
    'blank columns': [HEADER, row(), SCOUTS].map((cells) => ['', ...cells, '']),
    'a repeated header': [HEADER, row(), HEADER, SCOUTS],
    'a second header in another order': [HEADER, row(), HEADER.toReversed(), SCOUTS.toReversed()],
    'its header sorted among the troops': [row(), HEADER, SCOUTS],
    'a code fence': [['```csv'], HEADER, row(), SCOUTS, ['```']],
    'other headings': [
      split(
        'UNIT,Type (I/V/W),Speed (cm),base_size,Rng,Vs. Infantry,v V,Anti-walker,Recovery die,On doubles,Event name,Trigger,Effect,Notes',
      ),
      row(),
      SCOUTS,
    ],
    'the printed rules’ headings': [
      renamed({ 'vs I': 'Attack vs. Infantry', 'vs W': 'Attack vs. Walker/Warmachine', Event: 'Random Event' }),
      row(),
      SCOUTS,
    ],
    'a header in two rows': [
      split('Name,Type,Move,Base,Range,Attack,,,Recovery,Doubles,Event,,,Description'),
      split(',,,,,I,V,W,,,Name,Cards,Effect,'),
      row(),
      SCOUTS,
    ],
    'groups over its header': [split('Details,,Values,,,,,,,,Event'), renamed({ Event: 'Name' }), row(), SCOUTS],
  }),
)('reads a table with %s', async (_, rows) => {
  const { profiles, findings } = await imported(table(rows));
  expect({ profiles, findings }).toEqual({ profiles: BOTH, findings: [] });
});

test.each([
  [[renamed({ Move: 'Move (in)' }), row({ Move: '10' })]],
  [[HEADER, ['', '', '(inches)'], row({ Move: '10' })]],
])('takes a unit from the header', async (rows) => {
  expect((await imported(table(rows))).profiles).toEqual([{ ...PROFILE, move: 25.4 }]);
});

test.each(['Range (ft)', 'Range in feet', 'Range [ft.]'])('reads feet under %j', async (Range) => {
  expect((await imported(table([renamed({ Range }), row({ Range: '2' })]))).profiles).toMatchObject([{ range: 60.96 }]);
});

const groupsOf = ({ troops }) => troops.map(({ group, profile }) => `${group}: ${profile.name} ${profile.move}`);
const FAST = row({ Move: '20' });
const TWO_ARMIES = ['Empire: Rifles 13', 'Empire: Scouts 13', 'Rebels: Rifles 20'];

test.each([
  ['Faction', ['Empire', 'empire', 'Rebels']],
  ['Army', ['Empire', '', 'Rebels']],
  ['Side', ['Empire', 'Ｅｍｐｉｒｅ.', 'Rebels']],
])('groups troops by a column %s of %j', async (heading, cells) => {
  const rows = [row(), SCOUTS, FAST].map((troop, at) => [cells[at], ...troop]);
  const read = await imported(table([[heading, ...HEADER], ...rows]));
  expect(read).toMatchObject({ groupedBy: 'faction', findings: [] });
  expect(groupsOf(read)).toEqual(TWO_ARMIES);
});

test.each([
  [[['Our armies'], HEADER, ['Empire'], row(), SCOUTS, ['Faction: Rebels'], FAST, ['Last changed in May']]],
  [[['## Empire'], HEADER, row(), SCOUTS, [], ['## Rebels'], HEADER, FAST]],
])('groups troops by the titles of sections (%#)', async (rows) => {
  const read = await imported(table(rows));
  expect(read).toMatchObject({ groupedBy: 'section', problems: [] });
  expect(groupsOf(read)).toEqual(TWO_ARMIES);
});

test('a name may not come twice within a faction', async () => {
  const rows = [
    [...HEADER, 'Army', 'Race'],
    [...row(), 'Empire', 'Elves'],
    [...FAST, 'Empire', 'Orcs'],
    [...SCOUTS, 'Rebels', 'Orcs'],
  ];
  expect((await imported(table(rows))).problems).toEqual([expect.stringContaining('also the name in row 2')]);
});

test('says which rows are not troops', async () => {
  const { profiles, notices } = await imported(table([HEADER, ['Infantry'], row(), SCOUTS, row(), ['Total', '', 26]]));
  expect(profiles).toEqual(BOTH);
  expect(notices).toEqual([
    'row 2: "Infantry" is not a troop, so it is left out.',
    'row 5: This repeats row 3, so it is left out.',
    'row 6: "Total 26" is not a troop, so it is left out.',
  ]);
});

test('reports unknown columns, and takes the answers', async () => {
  const text = table([
    [...renamed({ Move: 'Move (hexes)' }), 'Notes', ''],
    [...row(), 'painted', '35'],
  ]);
  const first = await imported(text);
  const unknown = first.findings.filter(({ kind }) => kind === 'unknown-column');
  expect(unknown.map(({ place }) => place.column)).toEqual([3, 15, 16]);
  expect(first.problems).toEqual([expect.stringContaining('row 1: The header has no column for Move')]);
  const columns = new Map(Object.entries({ 'move (hexes)': 'move', Notes: 'description', P: 'range', Doubles: null }));
  const { profiles } = await imported(text, { columns });
  expect(profiles).toEqual([{ ...PROFILE, range: 35, description: 'painted', doubles: undefined }]);
});

test('offers the columns of a header in another language', async () => {
  const { columns } = await imported(table([['Truppen'], HEADER.map((_, index) => `Spalte ${index}`), row()], ';'));
  expect(columns[2]).toEqual({ column: 3, heading: 'Spalte 2', field: null });
});

test('with no Base column, says which bases it gave', async () => {
  const rows = [HEADER, row({ Type: 'W' })].map((cells) => cells.toSpliced(3, 1));
  expect(await imported(table(rows))).toMatchObject({
    profiles: [{ base: '5' }],
    notices: [expect.stringContaining('no Base column')],
  });
});

test.each([
  [[renamed({ Move: 'Speed', Range: 'Movement' }), row()], /column E.*column C \("Speed"\) could both be Move/],
  [[HEADER, row(), row({ Move: '9' })], /row 3, column A.*"Rifles" is also the name in row 2/],
  [[HEADER, row({ Description: 'Slow, steady' })], /row 2, column O: "steady" lies beyond/],
  [[HEADER, row(), [SCOUTS.join(';')]], /row 3, column B.*empty/],
  [[HEADER], /no troops/],
  [[row()], /No header/],
  [[[' ']], /empty/],
])('refuses what it would have to guess (%#)', async (rows, problem) => {
  expect((await imported(table(rows))).problems[0]).toMatch(problem);
});
