import type { Entry } from '#shared/game/record';
import { isAutomatic } from '../engine/timeline';

type Entries = readonly Entry<unknown, unknown>[];

/** Taking back a decision or two is a correction, and would bury the restore points that matter. */
const FEW = 2;

/** Whether so many of the decisions in `before` are gone from `after` that they are worth a restore point. */
export const abandonsPlay = (before: Entries, after: Entries): boolean =>
  before.filter((entry, index) => after[index] !== entry && !isAutomatic(entry)).length > FEW;
