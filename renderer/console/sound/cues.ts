import { ATTACK_MS } from '#shared/battle/shots';
import type { CueName } from '#shared/sound';
import type { Voice } from './synth';

/** The pitch of a note, in semitones from middle C. */
const note = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

/** When a shot strikes, in seconds. */
const HIT = ATTACK_MS.shot / 1000;

const thump = (at: number, length: number, level: number): Voice[] => [
  { wave: 'bell', pitch: [170, 55], at, length, level },
  { wave: 'noise', pitch: [1400, 120], at, length, level, decay: 3 },
];

/** What each cue is made of. */
export const CUES: Record<CueName, Voice[]> = {
  // A slide off the deck, and a snap on the table.
  card: [
    { wave: 'noise', pitch: [1200, 4200], length: 0.2, rise: 0.12, decay: 0.8, level: 0.8 },
    { wave: 'noise', pitch: 2200, at: 0.19, length: 0.06, level: 1.2 },
    { wave: 'sine', pitch: [260, 150], at: 0.19, length: 0.08, level: 0.6 },
  ],
  // Bounces that come sooner and softer.
  dice: [0, 0.045, 0.12, 0.17, 0.25, 0.3, 0.37, 0.42, 0.46, 0.49].flatMap((at, bounce): Voice[] => [
    { wave: 'noise', pitch: 2600 - 500 * (bounce % 3), at, length: 0.04, level: 1 - at },
    { wave: 'bell', pitch: 620 + 130 * ((2 * bounce) % 5), at, length: 0.05, level: 0.8 - at },
  ]),
  // A servo's whirr, and the base being set down.
  move: [
    { wave: 'reed', pitch: [150, 260], length: 0.36, rise: 0.12, decay: 0.9, level: 0.5 },
    { wave: 'noise', pitch: [400, 900], length: 0.36, rise: 0.15, decay: 1, level: 0.4 },
    { wave: 'bell', pitch: [240, 130], at: 0.35, length: 0.1, level: 0.7 },
  ],
  // A ragged volley of ray guns.
  infantry: [0, 0.07, 0.12, 0.2, 0.26, 0.35].flatMap((at, shot): Voice[] => [
    { wave: 'reed', pitch: [1700 + 220 * (shot % 3), 380], at, length: 0.11 },
    { wave: 'noise', pitch: 3000, at, length: 0.03, level: 0.5 },
  ]),
  // One report, and the shell's arrival.
  gun: [{ wave: 'noise', pitch: [3200, 900], length: 0.07 }, ...thump(0, 0.34, 1.2), ...thump(HIT, 0.25, 0.7)],
  // Three launches, and three bursts.
  rockets: [0, 0.08, 0.16].flatMap((at): Voice[] => [
    { wave: 'noise', pitch: [500, 3400], at, length: 0.32, rise: 0.04, decay: 1, level: 0.6 },
    ...thump(HIT + at / 2, 0.26, 0.7),
  ]),
  // A charge, and a beam that beats against itself.
  walker: [
    { wave: 'sine', pitch: [300, 1500], length: 0.17, rise: 0.12, decay: 0.4, level: 0.6 },
    { wave: 'brass', pitch: [330, 140], at: 0.14, length: 0.5, decay: 1, level: 0.7 },
    { wave: 'brass', pitch: [348, 151], at: 0.14, length: 0.5, decay: 1, level: 0.7 },
    { wave: 'noise', pitch: [3600, 1500], at: 0.14, length: 0.4, level: 0.3 },
  ],
  // A blast, its rumble, and falling pieces.
  kill: [
    ...thump(0, 0.5, 1),
    { wave: 'noise', pitch: [700, 80], at: 0.06, length: 0.9, rise: 0.03, level: 1.3 },
    ...[0.34, 0.47, 0.55, 0.7].map((at): Voice => ({ wave: 'noise', pitch: 2400, at, length: 0.05, level: 0.25 })),
  ],
  // Uh-oh.
  snag: [
    { wave: 'brass', pitch: note(-2), length: 0.2, rise: 0.02, decay: 0.6 },
    { wave: 'brass', pitch: [note(-6), note(-9)], at: 0.22, length: 0.45, rise: 0.02, decay: 0.8 },
  ],
  // A rising chime.
  benefit: [12, 16, 19, 24].map((pitch, step) => ({ wave: 'bell', pitch: note(pitch), at: 0.08 * step, length: 0.45 })),
  // A ratchet, and one bell.
  progress: [
    { wave: 'brass', pitch: note(0), length: 0.06, decay: 0.8, level: 0.6 },
    { wave: 'bell', pitch: note(19), at: 0.09, length: 0.4 },
  ],
  // Three bells, and a chord.
  goal: [7, 12, 16, 19, 24, 28].map((pitch, step) => ({
    wave: 'bell',
    pitch: note(pitch),
    at: 0.1 * Math.min(step, 3),
    length: step < 3 ? 0.3 : 0.65,
    level: step < 3 ? 1 : 0.55,
  })),
  // A fanfare, ending on a chord.
  victory: [
    ...[-5, 0, 4, 7, 4].map((pitch, step): Voice => {
      return { wave: 'brass', pitch: note(pitch), at: 0.14 * step, length: 0.16, rise: 0.015, decay: 0.5 };
    }),
    ...[0, 4, 7, 12].map((pitch): Voice => {
      return { wave: 'brass', pitch: note(pitch), at: 0.72, length: 1, rise: 0.03, decay: 1.2, level: 0.55 };
    }),
  ],
};
