import { z } from 'zod';
import { fileId } from '../campaign/model';
import { flag, name } from '../schemas';
import { options, players, type Options, type ScenarioRules } from './model';
import type { Scene } from './views';

/** What the referee chooses before a battle. With `ready`, the table's own armies are already deployed. */
export const newBattle = z.object({
  /** A built-in table's name, or the id of a scenario in the library. */
  table: name,
  ready: z.boolean(),
  /** Without `ready`: the campaign's standing armies take the field, to be deployed. */
  standing: z.boolean().optional(),
  /** Without `ready`: a library roster to pick from, in place of the scenario's own. */
  roster: fileId.optional(),
  /** Without `ready`: the table starts empty, and its terrain is placed during set-up. */
  bare: z.boolean().optional(),
  tape: z.boolean().optional(),
  unseen: z.boolean().optional(),
  /** It begins among the discarded games, so it is no part of the campaign unless it is brought back. */
  practice: z.boolean().optional(),
  /** The flags that it starts under, in place of the campaign's. */
  flags: z.array(flag).max(1000).optional(),
  title: name,
  players,
  options,
});

export type NewBattle = z.infer<typeof newBattle>;

/** A scenario on its table, as it is offered. */
export interface ScenarioSummary {
  /** What `NewBattle.table` and the other requests know it by. */
  reference: string;
  name: string;
  origin: 'library' | 'published' | 'ours';
  rules: ScenarioRules;
  options: Options;
  /** Both sides come with a force, so play can start at once. */
  hasForces: boolean;
  /** The flags that it reads. */
  flags: string[];
  scene: Scene;
}
