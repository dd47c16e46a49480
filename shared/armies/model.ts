import { z } from 'zod';
import { outcome, profile, side, strengths } from '../battle/model';
import { amount, id, moment, name } from '../schemas';
import { MOST_CARRIED } from './terms';

const difference = z.int().min(-MOST_CARRIED).max(MOST_CARRIED);

/** What a battle's own file says of its armies. `service` has a line for each standing unit in it. */
export const tally = z.object({
  outcome: outcome.nullable(),
  losses: strengths,
  service: z.array(
    z.object({ unit: id, brought: amount, permanent: amount, destroyed: z.boolean(), victims: z.array(name) }),
  ),
});

const standingUnit = z.object({ id, side, name, profile, dismissed: z.boolean().default(false) });

/** What one battle does to one unit. `damage` is a difference, so that it holds if an earlier entry is taken back. */
const line = z.object({ unit: id, kills: amount, destroyed: z.boolean(), damage: difference });

const carryOver = z.object({
  is: z.literal('battle'),
  game: id,
  title: name,
  at: moment,
  /** The ending that was reviewed. The entry counts only while the battle still ends so. */
  basis: tally,
  /** Whether damage and losses were carrying over at the time. */
  lasting: z.boolean(),
  lines: z.array(line),
  /** It keeps its place, so that carrying it over again puts it back before what came after. */
  takenBack: z.boolean().default(false),
});

const entry = z.discriminatedUnion('is', [
  carryOver,
  z.object({ is: z.literal('repair'), unit: id, damage: z.int() }),
  z.object({ is: z.literal('return'), unit: id }),
]);

/** A campaign's standing armies. Damage and service records are not stored: they follow from the ledger. */
export const armies = z.object({
  names: z.object({ red: name.default(''), blue: name.default('') }).prefault({}),
  units: z.array(standingUnit).default([]),
  carriesDamage: z.boolean().default(false),
  /** Oldest first, with at most one entry for each game. */
  ledger: z.array(entry).default([]),
  /** The games started from another that the referee has asked to count. */
  countedForks: z.array(id).default([]),
});

export type Tally = z.infer<typeof tally>;
export type StandingUnit = z.infer<typeof standingUnit>;
export type CarryOver = z.infer<typeof carryOver>;
export type LedgerEntry = z.infer<typeof entry>;
export type Armies = z.infer<typeof armies>;
