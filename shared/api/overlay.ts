import { z } from 'zod';
import { attack, dragged, MOST_POSES } from '../battle/commands';
import { MOST_STROKE_POINTS, MOST_STROKES } from '../overlay';
import { id, point, pose } from '../schemas';
import { takes } from './request';

const ink = z.object({
  kind: z.enum(['pointer', 'ping', 'sketch']),
  on: z.enum(['table', 'screen']),
  key: z.int(),
  points: z.array(point).min(1).max(MOST_STROKE_POINTS).readonly(),
});

// The console only names what to show. What the TV gets is worked out afresh from what the players know.
const share = z.object({ kind: z.enum(['ruler', 'sight-tool']), from: point, to: point });

/** The unit that the referee has chosen, and what is being tried with it. It lapses with its turn. */
const hand = z.object({
  turn: z.int(),
  unit: id,
  draft: z.object({ from: pose, waypoints: z.array(pose).max(MOST_POSES), command: dragged }).nullable(),
  /** One that the console has had refused. */
  attack: attack.nullable(),
});

export type Share = z.infer<typeof share>;
export type Hand = z.infer<typeof hand>;

export const OVERLAY_REQUESTS = {
  'overlay.ink': takes(z.object({ ink: z.array(ink).max(MOST_STROKES + 2) }), { queue: 'play' }).gives(),
  'overlay.share': takes(z.object({ share: share.nullable() }), { queue: 'play' }).gives(),
  'overlay.hand': takes(z.object({ hand: hand.nullable() }), { queue: 'play' }).gives(),
};
