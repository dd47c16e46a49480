import { z } from 'zod';
import { outcome, profile, side, strengths } from '../battle/model';
import { amount, id, name } from '../schemas';
import { MOST_CARRIED } from './terms';

/** What a battle's own file says of its armies. `service` has a line for each standing unit in it. */
export const tally = z.object({
  outcome: outcome.nullable(),
  losses: strengths,
  service: z.array(
    z.object({ unit: id, brought: amount, permanent: amount, destroyed: z.boolean(), victims: z.array(name) }),
  ),
});

export const standingUnit = z.object({ id, side, name, profile, dismissed: z.boolean() });

/** What one battle does to one unit. `damage` is a difference, so that it holds if an earlier entry is taken back. */
export const serviceLine = z.object({
  unit: id,
  kills: amount,
  destroyed: z.boolean(),
  damage: z.int().min(-MOST_CARRIED).max(MOST_CARRIED),
});

export type Tally = z.infer<typeof tally>;
export type StandingUnit = z.infer<typeof standingUnit>;
