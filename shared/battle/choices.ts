import { z } from 'zod';
import { name } from '../schemas';
import { options, players, type Scenario } from './model';
import type { Scene } from './views';

/** What the referee chooses before a battle. With `ready`, the table's own armies are already deployed. */
export const newBattle = z.object({
  table: name,
  ready: z.boolean(),
  /** Without `ready`: the campaign's standing armies take the field, to be deployed. */
  standing: z.boolean().optional(),
  unseen: z.boolean().optional(),
  title: name,
  players,
  options,
});

export type NewBattle = z.infer<typeof newBattle>;

/** A ready-made table, as it is offered. */
export interface TableOffer {
  name: string;
  scenario: Scenario;
  scene: Scene;
}
