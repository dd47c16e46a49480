import { z } from 'zod';
import type { Status } from '../campaign/views';
import { direction } from '../history';
import { id, name, picture } from '../schemas';
import { box, flat, preferences } from '../tv/settings';
import { DECKS, SLIDES } from '../tv/slides';
import type { Showable, TvState } from '../tv/state';
import { LONGEST_BRIEFING } from '../tv/terms';
import { nothing, takes } from './request';

export const TV_REQUESTS = {
  'tv.toggle': takes(nothing).gives<Status>(),
  'tv.state': takes(nothing).gives<TvState>(),
  'tv.choose': takes(z.object({ display: z.number() })).gives<TvState>(),
  'tv.freeze': takes(z.object({ on: z.boolean() })).gives<TvState>(),
  'tv.black-out': takes(z.object({ on: z.boolean() })).gives<TvState>(),
  'tv.private-hand': takes(z.object({ on: z.boolean() })).gives<TvState>(),
  'tv.take-turns': takes(z.object({ on: z.boolean() })).gives<TvState>(),
  /** Lifts the curtain for a side, or with null lowers it. */
  'tv.curtain': takes(z.object({ liftFor: id.nullable() })).gives<TvState>(),
  'tv.skip': takes(nothing).gives(),
  'tv.prefer': takes(preferences).gives<TvState>(),
  'tv.lay-flat': takes(flat).gives<TvState>(),
  /** What the console's board is showing; null for the whole table. */
  'tv.follow': takes(z.object({ box: box.nullable() })).gives(),
  'tv.offers': takes(nothing).gives<Showable>(),
  'tv.show': takes(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(['game', 'title', 'result', 'ruler']) }),
      z.object({ kind: z.literal('briefing'), title: name, text: z.string().max(LONGEST_BRIEFING) }),
      z
        .object({ kind: z.literal('slide'), deck: z.enum(DECKS), at: z.int().min(0) })
        .refine(({ deck, at }) => at < SLIDES[deck].length, 'There is no such slide.'),
      z.object({ kind: z.literal('handout'), picture, name }),
    ]),
  ).gives<TvState>(),
  /** The tour's lesson; null when there is none. */
  'tv.teach': takes(
    z.object({ lesson: z.object({ count: name, title: name, text: z.string().max(LONGEST_BRIEFING) }).nullable() }),
  ).gives(),
  /** For later: the TV is sent nothing. */
  'tv.keep-handout': takes(z.object({ picture, name })).gives<Showable>(),
  'tv.forget-handout': takes(z.object({ picture })).gives<Showable>(),
  /** Undoes or redoes the adding or removing of a handout. */
  'tv.travel-handouts': takes(z.object({ direction })).gives<Showable>(),
};
