import type { Table, Wall } from '#shared/battle/model';
import { stamped } from '#shared/battle/terrain/stamps';
import type { TerrainKind } from '#shared/battle/terms';
import type { Proviso } from '#shared/flags';
import type { Point } from '#shared/geometry/points';
import { seeded } from '#shared/random';
import type { Creature, FaceParts } from '#shared/scuffle/looks';
import { mapOn } from '#shared/scuffle/map/changes';
import { roomAt } from '#shared/scuffle/map/rooms';
import type { Hero, OpponentSheet, Portrait, PreparedScene } from '#shared/scuffle/model';
import {
  aliasCalled,
  EMPTY_SCENE,
  groupFrom,
  newCharacter,
  newGoal,
  newHero,
  newOpponentSheet,
  newThreat,
  opponentFrom,
} from '#shared/scuffle/sheets';
import { CARD, FIELDS, MABEL, ROAD, STAMP, UNFINISHED } from './flags';

export const CREW: Hero[] = [
  { ...newHero('dot', 'Dot', 3), knacks: ['Fast talking'], gear: [{ name: 'Very long ladder', harm: null }] },
  { ...newHero('brisket', 'Brisket', 4), knacks: ['Heavy lifting'], gear: [{ name: 'Frozen turnip', harm: 2 }] },
  { ...newHero('pim', 'Pim', 5), knacks: ['Tinkering', 'Tiptoeing'] },
];

const onlyIf = (flag: string): { proviso: Proviso } => ({ proviso: { is: 'only if', flag } });
const unless = (flag: string): { proviso: Proviso } => ({ proviso: { is: 'unless', flag } });

const face = (suit: string, hair: string, parts: FaceParts): Portrait => ({
  kind: 'face',
  suit,
  skin: '#f2c9a0',
  hair,
  parts,
});

const sheet = (
  name: string,
  max: number,
  harm: number,
  creature: Creature,
  colour: string,
  traits: string[] = [],
): OpponentSheet => ({
  ...newOpponentSheet(name, max, harm, traits),
  portrait: { kind: 'creature', creature, colour },
});

export const villageHall = (): PreparedScene => ({
  ...EMPTY_SCENE,
  mode: 'scene',
  title: 'The Village Hall',
  backdrop: 'city',
  note: 'It was Mabel, who is 431 and a slow reader. Any way of asking is a check: gossip, the parish records, looking under the table legs.',
  characters: [
    {
      ...newCharacter('c1', 'Mayor Plumb'),
      portrait: face('#ff9150', '#6a4226', {
        head: 'rugged',
        hairdo: 'quiff',
        helmet: 'captain',
        extra: 'moustache',
        outfit: 'uniform',
      }),
      lines: [
        'Order! Order! Quietly!',
        'Nobody here has ever read anything.',
        'You have a ship. That makes you a committee.',
      ],
      note: 'He thinks that it was him, and will confess to anything.',
    },
    {
      ...newCharacter('c2', 'Great-Aunt Mabel'),
      portrait: face('#d0b0ff', '#e8e8f0', {
        head: 'elder',
        hairdo: 'bun',
        helmet: 'none',
        extra: 'glasses',
        outfit: 'jacket',
      }),
      lines: [
        'A book, dear? What colour?',
        'That is only holding the window open.',
        'Oh, very well. But I had just got to the good bit.',
      ],
      note: 'She is sitting on it. It is called “Time Management”.',
    },
  ],
  goals: [newGoal('g1', 'Find out who has the book', 4)],
  threats: [newThreat('t1', 'The meeting turns to parking', 4)],
});

/** Four rooms: the lobby to the west, the stacks and the reading room in the middle, and the Shush to the east. */
function deckPlan(): Table {
  const random = seeded(4);
  const walls: Point[][] = [
    [
      [2, 2],
      [62, 2],
      [62, 34],
      [2, 34],
      [2, 2],
    ],
    [
      [18, 2],
      [18, 8],
    ],
    [
      [18, 13],
      [18, 23],
    ],
    [
      [18, 28],
      [18, 34],
    ],
    [
      [44, 2],
      [44, 8],
    ],
    [
      [44, 13],
      [44, 23],
    ],
    [
      [44, 28],
      [44, 34],
    ],
    [
      [18, 18],
      [44, 18],
    ],
  ];
  const doors = [18, 44].flatMap((x) =>
    [8, 23].map((y): Point[] => [
      [x, y],
      [x, y + 5],
    ]),
  );
  const furniture: [TerrainKind, Point, Point][] = [
    ['rubble', [7, 6], [7, 5]],
    ['town', [31, 4.8], [16, 3.6]],
    ['wood', [38, 31], [8, 4]],
    ['hill', [54, 18], [11, 13]],
    ['rock', [58, 6], [5, 5]],
  ];
  const wall =
    (door: Wall['door']) =>
    (points: Point[], index: number): Wall => ({ id: `${door ?? 'wall'}-${index}`, points, door });
  return {
    ...{ width: 64, height: 36, look: 'deck' },
    terrain: furniture.map(([kind, at, size], index) => stamped({ id: `t${index}`, kind, at, size }, random)),
    walls: [...walls.map(wall(null)), ...doors.map(wall('closed'))],
  };
}

export function mobileLibrary(): PreparedScene {
  const map = mapOn(deckPlan(), 'The Mobile Library', 'mobile-library');
  const places: Record<string, Point> = { o1: [23, 13], o2: [31, 10], o3: [39, 13], o4: [54, 18], o5: [29, 25] };
  return {
    ...EMPTY_SCENE,
    title: 'The Mobile Library',
    backdrop: 'bridge',
    board: true,
    map: { ...map, revealed: roomAt(map.table, [10, 18]) ?? [] },
    markers: Object.entries(places).map(([id, at]) => ({ id, at })),
    note: 'Reveal a room (Rooms, then click it) when the crew opens its door: the stacks to the north, the reading room to the south, and the Shush beyond both. Unmask the assistant when anyone touches the plug.',
    opponents: [
      ...groupFrom(['o1', 'o2', 'o3'], sheet('Shelving Drone', 1, 1, 'drone', '#b4bddb', ['Tidy'])),
      opponentFrom('o4', {
        ...sheet('The Head Librarian', 4, 2, 'nanny', '#d0b0ff', ['Scary']),
        alias: aliasCalled('A Helpful Assistant'),
        note: 'She cannot resist putting things back in order.',
      }),
      { ...opponentFrom('o5', sheet('Turnip-Fed Bookworm', 3, 1, 'bug', '#93d84e', ['Well fed'])), ...onlyIf(FIELDS) },
    ],
    goals: [newGoal('g1', 'Unplug the Shush', 4)],
    threats: [
      newThreat('t1', 'Closing time', 6),
      {
        ...newThreat('t2', 'The turnstile alarm', 2),
        note: 'When it goes off, add 1 to Heat yourself.',
        ...unless(CARD),
      },
    ],
  };
}

export const returnsDesk = (): PreparedScene => ({
  ...EMPTY_SCENE,
  title: 'The Returns Desk',
  backdrop: 'space',
  note: 'Under Rule 9, a book that is in the slot by midnight cancels its fine. The Registrar must obey any rule that is quoted at him with confidence.',
  opponents: [
    opponentFrom('o1', sheet('The Registrar of Fines', 5, 2, 'bailiff', '#ff7a6b', ['Scary', 'Exact change only'])),
    { ...opponentFrom('o2', sheet('The Big Stamp', 3, 2, 'robot', '#d0b0ff', ['Inky'])), ...unless(STAMP) },
    ...groupFrom(['o3', 'o4'], sheet('Queue Marshal', 1, 1, 'drone', '#ffb070')).map((each) => ({
      ...each,
      ...unless(ROAD),
    })),
    {
      ...opponentFrom('o5', {
        ...sheet('Great-Aunt Mabel', 2, 1, 'critic', '#ff9ec4', ['Two pages to go']),
        portrait: villageHall().characters[1]?.portrait ?? aliasCalled('Mabel').portrait,
        alias: aliasCalled('Someone in the Queue'),
        note: 'She wants it back. Telling her the ending Takes her Out.',
      }),
      ...onlyIf(UNFINISHED),
    },
  ],
  goals: [newGoal('g1', 'Get the book into the slot', 5)],
  threats: [
    newThreat('t1', 'Midnight', 6),
    {
      ...newThreat('t2', 'It is the wrong book', null),
      note: 'It is a seed catalogue in a false cover. Bluff.',
      ...unless(MABEL),
    },
  ],
});
