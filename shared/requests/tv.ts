import { z } from 'zod';
import type { Status } from '../campaign/views';
import { name, picture } from '../schemas';
import { box, flat, preferences } from '../tv/settings';
import type { Offers, TvState } from '../tv/state';
import { LONGEST_BRIEFING } from '../tv/terms';

const nothing = z.object({});

export const TV_REQUESTS = {
  'tv.toggle': nothing,
  'tv.state': nothing,
  'tv.choose': z.object({ display: z.number() }),
  'tv.freeze': z.object({ on: z.boolean() }),
  'tv.black-out': z.object({ on: z.boolean() }),
  'tv.skip': nothing,
  'tv.prefer': preferences,
  'tv.lay-flat': flat,
  /** What the console's board is showing; null for the whole table. */
  'tv.follow': z.object({ box: box.nullable() }),
  'tv.offers': nothing,
  'tv.show': z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['game', 'title', 'result', 'ruler']) }),
    z.object({ kind: z.literal('briefing'), title: name, text: z.string().max(LONGEST_BRIEFING) }),
    z.object({ kind: z.literal('handout'), picture, name }),
  ]),
  /** For later: the TV is sent nothing. */
  'tv.keep-handout': z.object({ picture, name }),
  'tv.forget-handout': z.object({ picture }),
};

export interface TvReplies {
  'tv.toggle': Status;
  'tv.state': TvState;
  'tv.choose': TvState;
  'tv.freeze': TvState;
  'tv.black-out': TvState;
  'tv.skip': null;
  'tv.prefer': TvState;
  'tv.lay-flat': TvState;
  'tv.follow': null;
  'tv.offers': Offers;
  'tv.show': TvState;
  'tv.keep-handout': Offers;
  'tv.forget-handout': Offers;
}
