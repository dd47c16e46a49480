import { z } from 'zod';
import { MOST_STROKE_POINTS, MOST_STROKES } from '../overlay';
import { id, point } from '../schemas';
import { takes } from './request';

const ink = z.object({
  kind: z.enum(['pointer', 'ping', 'sketch']),
  on: z.enum(['table', 'screen']),
  key: z.int(),
  points: z.array(point).min(1).max(MOST_STROKE_POINTS).readonly(),
});

/** The console only names what to share. What the TV gets is worked out afresh from what the players know. */
const share = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['profile', 'reach', 'sight']), unit: id }),
  z.object({ kind: z.enum(['ruler', 'sight-tool']), from: point, to: point }),
  z.object({ kind: z.literal('odds') }),
]);

export type Share = z.infer<typeof share>;

export const OVERLAY_REQUESTS = {
  'overlay.ink': takes(z.object({ ink: z.array(ink).max(MOST_STROKES + 2) }), { queue: 'play' }).gives(),
  'overlay.share': takes(z.object({ shares: z.array(share).max(6) }), { queue: 'play' }).gives(),
};
