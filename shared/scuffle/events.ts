import { z } from 'zod';
import { amount, id, name } from '../schemas';
import { change } from './commands';
import { marker, opponent, segments, situationRoll, speech, turn } from './model';
import { OUTLOOKS } from './terms';

export const scuffleEvent = z.discriminatedUnion('is', [
  z.object({
    is: z.literal('round-began'),
    round: z.int().min(1),
    outlook: z.enum(OUTLOOKS),
    rolls: z.array(situationRoll),
  }),
  z.object({ is: z.literal('lined-up'), waiting: z.array(id) }),
  z.object({ is: z.literal('turn-taken'), turn }),
  z.object({ is: z.literal('gumption-set'), who: id, gumption: amount, reason: name }),
  z.object({ is: z.literal('round-ended') }),
  z.object({ is: z.literal('set-out'), markers: z.array(marker) }),
  z.object({ is: z.literal('counted-down'), threat: id, left: amount }),
  z.object({ is: z.literal('progressed'), goal: id, filled: segments }),
  z.object({ is: z.literal('spoke'), speech: speech.nullable() }),
  z.object({ is: z.literal('unmasked'), who: id, name, portrait: opponent.shape.portrait }),
  z.object({ is: z.literal('changed'), change }),
]);

export type ScuffleEvent = z.infer<typeof scuffleEvent>;
