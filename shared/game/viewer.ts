import { z } from 'zod';
import { id } from '../schemas';

export const viewer = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['referee', 'public']) }),
  z.object({ is: z.literal('side'), side: id }),
  z.object({ is: z.literal('hero'), hero: id }),
]);

/** Who something is made for. The referee knows everything, and the public what all the players know. */
export type Viewer = z.infer<typeof viewer>;

export const AS_REFEREE: Viewer = { is: 'referee' };
export const AS_PUBLIC: Viewer = { is: 'public' };

export const isReferee = ({ is }: Viewer): boolean => is === 'referee';
