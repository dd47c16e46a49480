import { z } from 'zod';
import { armiesChange } from '../armies/changes';
import type { ArmiesView, Review } from '../armies/views';
import { id } from '../schemas';
import { nothing, takes } from './request';

export const ARMIES_REQUESTS = {
  'armies.open': takes(nothing).gives<ArmiesView>(),
  'armies.change': takes(z.object({ change: armiesChange })).gives<ArmiesView>(),
  'armies.undo': takes(nothing).gives<ArmiesView>(),
  'armies.redo': takes(nothing).gives<ArmiesView>(),
  'armies.review': takes(z.object({ game: id })).gives<Review>(),
};
