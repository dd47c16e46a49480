import { z } from 'zod';
import type { Viewer } from '../game/viewer';
import { id } from '../schemas';

export const viewer = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['referee', 'public']) }),
  z.object({ is: z.literal('side'), side: id }),
  z.object({ is: z.literal('hero'), hero: id }),
]) satisfies z.ZodType<Viewer>;
