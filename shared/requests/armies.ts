import { z } from 'zod';
import { armiesChange } from '../armies/changes';
import type { ArmiesView, Muster, Review } from '../armies/views';
import { id } from '../schemas';

const nothing = z.object({});

export const ARMIES_REQUESTS = {
  /** Starts a fresh history: undo must not reach back past battles that have been played since. */
  'armies.open': nothing,
  'armies.change': z.object({ change: armiesChange }),
  'armies.undo': nothing,
  'armies.redo': nothing,
  'armies.review': z.object({ game: id }),
  /** The standing units on offer to the open battle. */
  'battle.muster': nothing,
};

export interface ArmiesReplies {
  'armies.open': ArmiesView;
  'armies.change': ArmiesView;
  'armies.undo': ArmiesView;
  'armies.redo': ArmiesView;
  'armies.review': Review;
  'battle.muster': Muster;
}
