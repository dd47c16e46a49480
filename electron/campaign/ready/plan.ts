import type { Place, PlaceOutcome, Plan } from '#shared/plan/model';
import { bandstandHill, turnipFields, whisperFord } from './battles';
import { CARD, FIELDS, MABEL, ROAD, SHUSH_OFF, SHUSH_ON, SIEGE, STAMP, UNFINISHED } from './flags';
import { mobileLibrary, returnsDesk, villageHall } from './scuffles';

type Ending = [after: string, label: string, flags: string[], opens?: string];

const outcomes = (...endings: Ending[]): PlaceOutcome[] =>
  endings.map(([after, label, flags, opens], index) => ({
    id: `outcome-${index + 1}`,
    label,
    after,
    flags: flags.map((flag) => ({ flag, on: true })),
    opens: opens ? [opens] : [],
  }));

const owes = (...lines: [flag: string, text: string][]): Place['owes'] => lines.map(([flag, text]) => ({ flag, text }));

const thirdNight = (won: string, lost: string): PlaceOutcome[] =>
  outcomes(
    ['blue', won, [ROAD], 'desk'],
    ['red', lost, [SIEGE], 'desk'],
    ['draw', 'Both sides went home for tea', [], 'desk'],
  );

export const readyPlan = (): Plan => ({
  map: { is: 'world', look: 'grass', seed: 3019 },
  secretFlags: [UNFINISHED],
  places: [
    {
      id: 'fields',
      name: 'The Turnip Fields',
      at: [0.14, 0.76],
      landmark: 'hill',
      begins: 'open',
      notes:
        'Night 1. Somebody on Dunroamin is 400 years late with a library book, and the fine is one planet. Split the players between the armies for the battles; in between they are all the crew.',
      game: { kind: 'battle', prepared: turnipFields() },
      outcomes: outcomes(
        ['blue', 'The Guard saved the turnips', [CARD], 'hall'],
        ['red', 'The Legion shelved the turnips', [FIELDS], 'hall'],
        ['draw', 'Everyone got muddy', [], 'hall'],
      ),
      owes: [],
    },
    {
      id: 'hall',
      name: 'The Village Hall',
      at: [0.17, 0.3],
      landmark: 'town',
      begins: 'rumoured',
      notes: 'Night 1, after the battle. Twenty minutes of talk. Mabel has it.',
      game: { kind: 'scuffle', prepared: villageHall() },
      outcomes: outcomes(
        ['The crew did it', 'Mabel was sitting on it', [MABEL, UNFINISHED], 'library'],
        ['They struck a deal', 'Mabel had it read to her', [MABEL], 'library'],
        ['Time ran out', 'They discussed parking', [], 'library'],
        ['It went badly', 'The crew was asked to leave', [], 'library'],
      ),
      owes: owes([CARD, 'the village is in the mood to help'], [FIELDS, 'there are no refreshments']),
    },
    {
      id: 'library',
      name: 'The Mobile Library',
      at: [0.42, 0.52],
      landmark: 'rubble',
      begins: 'secret',
      notes:
        'Night 2. The Legion’s ship carries the Shush, a ray that stops the Guard from giving orders. If the crew is captured, the story goes to Whisper Ford, and otherwise to Bandstand Hill.',
      game: { kind: 'scuffle', prepared: mobileLibrary() },
      outcomes: outcomes(
        ['The crew won', 'The crew pulled the plug', [SHUSH_OFF], 'bandstand'],
        ['The crew got away', 'The crew left in a hurry', [SHUSH_ON], 'bandstand'],
        ['The crew was captured', 'The crew was shelved', [SHUSH_ON], 'ford'],
        ['They talked it out', 'The crew asked nicely', [SHUSH_OFF], 'bandstand'],
      ),
      owes: owes(
        [CARD, 'the crew can walk in by the front door'],
        [FIELDS, 'something on board has been eating very well'],
      ),
    },
    {
      id: 'bandstand',
      name: 'Bandstand Hill',
      at: [0.6, 0.24],
      landmark: 'hill',
      begins: 'secret',
      notes: 'Night 3. Somebody should hum the tuba part.',
      game: { kind: 'battle', prepared: bandstandHill() },
      outcomes: thirdNight('The band played on', 'The Legion got its quiet'),
      owes: owes(
        [SHUSH_OFF, 'the brass band will play, and the Legion will complain'],
        [SHUSH_ON, 'the Guard fights in whispers, and the band has taken up pitchforks'],
      ),
    },
    {
      id: 'ford',
      name: 'Whisper Ford',
      at: [0.66, 0.76],
      landmark: 'water',
      begins: 'secret',
      notes: 'Night 3. The Guard ambushes the van that the crew is shelved in.',
      game: { kind: 'battle', prepared: whisperFord() },
      outcomes: thirdNight('The Guard checked the crew out', 'The crew fell off the van'),
      owes: owes(
        [SHUSH_ON, 'this will be a very quiet rescue'],
        [FIELDS, 'the Legion has a unit to spare, and turnips in its gears'],
      ),
    },
    {
      id: 'desk',
      name: 'The Returns Desk',
      at: [0.85, 0.46],
      landmark: 'town',
      begins: 'rumoured',
      notes: 'Night 4. Restore the crew’s Gumption first. A book that is in the slot by midnight cancels its fine.',
      game: { kind: 'scuffle', prepared: returnsDesk() },
      outcomes: outcomes(
        ['The crew won', 'Returned, with thanks', []],
        ['They talked it out', 'Renewed for 400 years', []],
        ['The crew was captured', 'Dunroamin is now Reference Only', []],
        ['The crew got away', 'The fine is still growing', []],
      ),
      owes: owes(
        [ROAD, 'there is no queue'],
        [SIEGE, 'the queue is long, and armed'],
        [STAMP, 'nothing can be marked overdue'],
      ),
    },
  ],
});
