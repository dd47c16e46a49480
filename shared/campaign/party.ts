import { z } from 'zod';
import { id, name } from '../schemas';
import { heat, hero, heroSheet, ladder } from '../scuffle/model';

/** What the referee can do to the crew and the mission outside a scuffle. Where a scuffle has the same command, it has the same shape. */
export const partyChange = z.discriminatedUnion('do', [
  z.object({ do: z.literal('add-hero'), hero }),
  z.object({ do: z.literal('edit-hero'), who: id, changes: heroSheet.partial() }),
  z.object({ do: z.literal('remove'), who: id }),
  z.object({ do: z.literal('set-gumption'), who: id, gumption: z.int(), reason: name }),
  z.object({ do: z.literal('set-heat'), heat }),
  z.object({ do: z.literal('add-example-crew') }),
  z.object({ do: z.literal('restore') }),
  z.object({ do: z.literal('name-mission'), name }),
  z.object({ do: z.literal('new-mission'), name, restore: z.boolean() }),
  z.object({ do: z.literal('set-ladder'), ladder }),
]);

export type PartyChange = z.infer<typeof partyChange>;
