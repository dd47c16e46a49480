import { z } from 'zod';
import { houseRules, identity, profile, side } from '../battle/model';
import { amount, id, name } from '../schemas';
import { MOST_CARRIED, MOST_UNITS } from './terms';

const damage = amount.max(MOST_CARRIED);

/** One unit's line of a carry-over, as the referee left it. `damage` is what the battle leaves it with. */
const reviewed = z.object({
  unit: id,
  kills: amount,
  destroyed: z.boolean(),
  damage,
  /** How much of that is then repaired. */
  repaired: damage.optional(),
  /** If it is lost, a fresh unit of its troop takes its place. */
  replaced: z.boolean().optional(),
});

/** What the referee can do to the standing armies. A unit with no name goes by its troop's. */
export const armiesChange = z.discriminatedUnion('do', [
  z.object({ do: z.literal('raise-examples') }),
  identity.extend({ do: z.literal('name-army'), side, name: name.trim().optional() }),
  z.object({ do: z.literal('recruit'), side, troop: profile, name: name.trim() }),
  z.object({ do: z.literal('rename'), unit: id, name: name.trim() }),
  z.object({ do: z.literal('refit'), unit: id, troop: profile }),
  z.object({ do: z.literal('set-dismissed'), unit: id, dismissed: z.boolean() }),
  z.object({ do: z.literal('set-carrying'), on: z.boolean() }),
  z.object({ do: z.literal('set-veterans'), on: z.boolean() }),
  z.object({ do: z.literal('set-house-rules'), figures: houseRules }),
  z.object({ do: z.literal('set-damage'), unit: id, damage }),
  z.object({ do: z.literal('repair-army'), side, by: damage }),
  z.object({ do: z.literal('bring-back'), unit: id }),
  z.object({ do: z.literal('replace'), unit: id }),
  // With no lines, the battle is settled and carries nothing.
  z.object({ do: z.literal('carry-over'), game: id, lines: z.array(reviewed).max(MOST_UNITS) }),
  z.object({ do: z.literal('take-back'), game: id }),
  z.object({ do: z.literal('count-fork'), game: id, counted: z.boolean() }),
]);

export type Reviewed = z.infer<typeof reviewed>;
export type ArmiesChange = z.infer<typeof armiesChange>;
export type ChangeOf<Name extends ArmiesChange['do']> = Extract<ArmiesChange, { do: Name }>;
