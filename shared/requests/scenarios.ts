import { z } from 'zod';
import { design, type Design } from '../battle/model';
import { fileId } from '../campaign/model';

export const SCENARIOS_REQUESTS = {
  'scenario.open': z.object({ id: fileId }),
  'scenario.save': z.object({ id: fileId, design }),
  /** Adds a copy of a built-in table to the library, and gives its id. */
  'scenario.create': z.object({ table: z.string() }),
};

export interface ScenariosReplies {
  'scenario.open': Design;
  'scenario.save': null;
  'scenario.create': string;
}
