// The differences from which a campaign's crew, Heat, mission, armies and flags are worked out. See docs/dev/ledger.md.
import { z } from 'zod';
import { serviceLine, standingUnit } from '../armies/model';
import { houseRules, identity, outcome, side } from '../battle/model';
import { flagChange, id, moment, name, step, text } from '../schemas';
import { hero, ladder } from '../scuffle/model';

/** A place in the campaign's one order. Whatever happens next gets a higher one, even if the clock goes back. */
export const order = z.int().min(0);

const heroFields = hero.omit({ id: true }).partial();

const difference = z.discriminatedUnion('is', [
  z.object({ is: z.literal('hero-joined'), hero }),
  z.object({ is: z.literal('hero-left'), who: id }),
  /** Only the fields that changed. A number moves by `to − from`, and a list gains and loses the same items. */
  z.object({ is: z.literal('hero-changed'), who: id, from: heroFields, to: heroFields }),
  /** With `missionAt`, it belongs to the mission that was under way at that order, and to no later one. */
  z.object({ is: z.literal('heat-changed'), by: z.int(), missionAt: order.optional() }),
  z.object({ is: z.literal('ladder-set'), ladder }),
  z.object({ is: z.literal('mission-began'), name }),
  z.object({ is: z.literal('mission-named'), name }),

  /** The army's whole identity: its emblem and colour too. */
  identity.extend({ is: z.literal('army-named'), side }),
  z.object({ is: z.literal('carrying-set'), on: z.boolean() }),
  z.object({ is: z.literal('veterans-set'), on: z.boolean() }),
  z.object({ is: z.literal('house-rules-set'), figures: houseRules }),
  z.object({ is: z.literal('unit-recruited'), unit: standingUnit }),
  z.object({ is: z.literal('unit-edited'), unit: id, changes: standingUnit.omit({ id: true, side: true }).partial() }),
  z.object({ is: z.literal('damage-changed'), unit: id, by: z.int() }),
  z.object({ is: z.literal('unit-returned'), unit: id }),
  z.object({ is: z.literal('fork-counted'), game: id, counted: z.boolean() }),
  z.object({
    is: z.literal('units-served'),
    /** As the battle was when it was carried over, in case its file is lost. */
    battle: z.object({ game: id, title: name, at: moment, outcome: outcome.nullable() }),
    /** Whether damage and losses were carrying over at the time. */
    lasting: z.boolean(),
    lines: z.array(serviceLine),
  }),

  flagChange.extend({ is: z.literal('flag-set') }),
  z.object({ is: z.literal('place-opened'), place: id, open: z.boolean() }),
  /** It holds a copy of its outcome, so that editing the plan does not change what has happened. */
  z.object({
    is: z.literal('place-settled'),
    place: id,
    label: name,
    side: side.nullable(),
    flags: z.array(flagChange),
    opens: z.array(id),
  }),
]);

const entry = z.object({ order, differences: z.array(difference) });

/** What one step of a game did. It is saved in the game's own file, and counts unless the step is undone. */
export const stepEntry = entry.extend({ step });

/** What the referee confirmed as following from a game. It counts only while the game still ends so. */
const follows = z.object({
  game: id,
  ending: z.string(),
  /** It keeps its place, so that confirming it again puts it back before what came after. */
  takenBack: z.boolean().optional(),
  /** The ending as format 1 compared it, if it was confirmed then. */
  format1: z.string().optional(),
});

/** One of the referee's edits, saved in the campaign's file. */
export const refereeEntry = entry.extend({
  /** Its line under "Between scuffles". */
  told: z.object({ at: moment, text }).optional(),
  follows: follows.optional(),
});

export type Difference = z.infer<typeof difference>;
export type DifferenceOf<Name extends Difference['is']> = Extract<Difference, { is: Name }>;
export type LedgerEntry = z.infer<typeof entry>;
export type StepEntry = z.infer<typeof stepEntry>;
export type RefereeEntry = z.infer<typeof refereeEntry>;
export type Follows = z.infer<typeof follows>;
