import { expect, test } from 'vitest';
import { HEADER, imported, PROFILE, row, table } from '../testing/files';

const withCells = (changes) => imported(table([HEADER, row(changes)], '\t'));
const on = (cards) => ({ event: { ...PROFILE.event, cards } });

test.each([
  ['Type', ['Vehicle', 'VEHICLES', 'v', 'Veh.', 'V (vehicle)'], { type: 'V' }],
  ['Move', ['12,5 cm', '12.5cm', '125 mm', '1.25E+01', '１２.５', "'12.5", '="12.5"'], { move: 12.5 }],
  ['Move', ['5"', '5 in', '5 inches'], { move: 12.7 }],
  ['Type', ['Walker/Warmachine', 'Warmachine', 'War machines', 'W = Walker', 'Heavy walker'], { type: 'W' }],
  ['Move', ['0', '-', '—', 'Immobile'], { move: 0 }],
  ['Move', ['4 1/2', '4½', '4 ½ cm', '4-1/2', '4¹⁄₂'], { move: 4.5 }],
  ['Move', ['½"', '1/2 in'], { move: 1.27 }],
  ['Range', ['1.5 ft', "1½'", '1 1/2 feet', `1' 6"`, '1ft 6in', "18''", '18″'], { range: 45.72 }],
  ['Range', ['1.2 m'], { range: 120 }],
  ['Base', ['25mm square', '25 mm x 25', '2½ x 2½'], { base: '2.5x2.5' }],
  ['Base', ['40x20 cm'], { base: '40x20' }],
  ['vs I', ['2W8H', '2w8 (H)', '2T8H', '2k8 H', 'W8+W8 H', '2xW8H', '2W8 hoch', '2d8kh'], { vsI: '2d8H' }],
  ['Recovery', ['W10', '1W10', 'k10'], { recovery: 'd10' }],
  ['Base', ['4 × 2,5', '4X2.5 cm', '40 x 25mm', '4cm*2.5cm', '4 by 2.5'], { base: '4x2.5' }],
  ['Base', ['3', '3.0', 'Ø3', '3 cm round', '3 rd', '30 mm (round)'], { base: '3' }],
  ['Range', ['-', '—', 'none', 'n/a', 'Unlimited', '∞'], {}],
  ['Range', ['30 cm'], { range: 30 }],
  ['vs I', ['2D8 H', '2d8 (h)', '2 d8 high', '2d8, keep highest', '2×d8 H', 'd8/d8 H'], { vsI: '2d8H' }],
  ['vs I', ['d6 d8 (A)', 'D6 + D8 A', '1d6 1d8 add', 'd6, d8 A', 'd6d8A', 'd6 and d8 A'], { vsI: 'd6+d8A' }],
  ['Recovery', ['D10', '1d10', '10', 'd 10', '10.0', '10,00'], { recovery: 'd10' }],
  ['Event cards', ['2C, 10S', '2c 10s', '2♣/10♠', '2 of clubs or 10 of Spades'], on('2C,10S')],
  ['Event cards', ['King', 'any king', 'k', 'a king', 'On a K'], on('K')],
  ['Event cards', ['A K', 'a, k', 'an ace or a king'], on('A,K')],
  ['Event cards', ['Hearts', '♥'], on('hearts')],
  ['Event cards', ['face cards'], on('faces')],
  ['Event cards', ['7.0'], {}],
  ['Doubles', ['red token on target.', 'red\u00a0token  on target'], {}],
  ['Name', ["'=Rifles"], { name: '=Rifles' }],
  ['Name', ["'Ardboyz"], { name: "'Ardboyz" }],
  ['Name', [' Rifles\0', '\u200bRifles'], {}],
  ['Name', ['Le\u0301gion'], { name: 'Légion' }],
])('reads %s written as %j', async (heading, forms, expected) => {
  for (const form of forms) {
    const { profiles, findings } = await withCells({ [heading]: form });
    expect({ profiles, findings }, form).toEqual({ profiles: [{ ...PROFILE, ...expected }], findings: [] });
  }
});

test.each([
  ['Type', 'B', ['Cavalry', 'I/V', 'I V']],
  ['Move', 'C', ['1,250', '1.250', '-3', 'fast', '10-12', '1 2', '0x10', '1e9', 'n/a', '10/15', '4/8', '3/2', '12¹']],
  ['Base', 'D', ['4x', '4x2x1', '0', '4x2 round']],
  ['Range', 'E', ['far', '#REF!']],
  ['vs I', 'F', ['2d6', '2d7H', '3d6H', '2d6+1A', '2d6HL']],
  ['Recovery', 'I', ['2d6', '7', '6.5']],
  ['Doubles', 'J', ['#NAME?']],
  ['Event cards', 'L', ['red K', '2.3', 'joker']],
])('names the row, column and value of an unreadable %s', async (heading, letter, forms) => {
  for (const form of forms) {
    expect(await withCells({ [heading]: form })).toMatchObject({
      profiles: [],
      problems: [expect.stringContaining(`row 2, column ${letter} ("${heading}"): "${form}" `)],
    });
  }
});

test('reports every fault of a row at once', async () => {
  expect((await withCells({ Name: '', Move: '', 'Event cards': '' })).problems).toEqual([
    'row 2, column A ("Name"): Name is empty. Fill it in.',
    'row 2, column C ("Move"): Move is empty. Fill it in.',
    'row 2, column L ("Event cards"): Event cards is empty. Fill it in.',
  ]);
});

test('shows which effects are kept only as notes', async () => {
  expect(await withCells({ Doubles: 'Swap places.', 'Event effect': 'ready on target' })).toMatchObject({
    profiles: [{ doubles: 'Swap places.', event: { effect: 'ready on target' } }],
    findings: [10, 13].map((column) => ({ kind: 'kept-as-note', place: { row: 2, column } })),
  });
});

test.each([
  [{ Base: '15x15' }, /read as centimetres/],
  [{ Range: '0' }, /reaches nothing/],
  [{ Event: '' }, /no name/],
])('says how it took %j', async (changes, notice) => {
  expect(await withCells(changes)).toMatchObject({ problems: [], notices: [expect.stringMatching(notice)] });
});

test('reads a silhouette as it is typed, and does without one that it does not have', async () => {
  const withSilhouette = (text) =>
    imported(
      table([
        [...HEADER, 'Icon'],
        [...row(), text],
      ]),
    );
  expect((await withSilhouette('Heavy Infantry.')).profiles).toEqual([{ ...PROFILE, silhouette: 'heavy-infantry' }]);
  expect(await withSilhouette('rifles.png')).toMatchObject({
    profiles: [PROFILE],
    notices: [expect.stringMatching(/row 2, column O.*usual one/)],
  });
});

test('a base of 20 or more is in millimetres unless a unit is stated, which is said once', async () => {
  const rows = ['40x20', '60', '19x25', '12x8'].map((Base) => row({ Name: Base, Base }));
  const read = await imported(table([HEADER, ...rows]));
  expect(read.profiles.map(({ base }) => base)).toEqual(['4x2', '6', '1.9x2.5', '12x8']);
  expect(read.notices).toEqual([expect.stringMatching(/^row 2.*read as millimetres.*in 2 more rows/)]);
  const stated = await imported(table([HEADER.with(3, 'Base (cm)'), rows[0]]));
  expect(stated).toMatchObject({ profiles: [{ base: '40x20' }], findings: [] });
});

const withEvent = (columns) =>
  imported(
    table([HEADER.toSpliced(10, 3, ...Object.keys(columns)), row().toSpliced(10, 3, ...Object.values(columns))], '\t'),
  );
const ready = (name, cards) => ({ name, cards, effect: 'ready on self' });

test.each([
  ['King of hearts: ready on self', ready('Event', 'KH')],
  ['K♥ - ready on self.', ready('Event', 'KH')],
  ['On a king or queen, ready on self', ready('Event', 'K,Q')],
  ['2C, 2S → ready on self', ready('Event', '2C,2S')],
  ['K♥ ready on self', ready('Event', 'KH')],
  ['King of Hearts. ready on self', ready('Event', 'KH')],
  ['2C; 2S; ready on self', ready('Event', '2C,2S')],
  ['Rally, king of hearts, ready on self', ready('Rally', 'KH')],
  ['Rally (7): ready on self', ready('Rally', '7')],
  ['Ace (hearts): ready on self', ready('Ace', 'hearts')],
  ['7: Rally — ready on self', ready('Rally', '7')],
  ['Rally: ready on self (faces)', ready('Rally', 'faces')],
  ['Q: Choose one: run (fast) or hide', { name: 'Event', cards: 'Q', effect: 'Choose one: run (fast) or hide' }],
])('reads the event %j from one cell', async (text, event) => {
  expect((await withEvent({ 'Random Event': text })).profiles).toEqual([{ ...PROFILE, event }]);
});

test.each([[{ Event: 'Rally', Effect: '7: ready on self' }], [{ Card: '7', Event: 'Rally: ready on self' }]])(
  'reads an event from two cells (%#)',
  async (columns) => {
    expect((await withEvent(columns)).profiles).toEqual([{ ...PROFILE, event: ready('Rally', '7') }]);
  },
);

test.each(['ready on self', 'King', 'A red token on self', '2–4: ready on self'])(
  'does not guess at the event %j',
  async (Event) => {
    expect((await withEvent({ Event })).problems).toEqual([expect.stringContaining('needs both cards and an effect')]);
  },
);
