import { z } from 'zod';
import type { GameView, HomeView } from '../campaign/views';
import type { FlagChange } from '../flags';
import { direction } from '../history';
import { plan } from '../plan/model';
import type { PlanProgress, PlanView, Sequel } from '../plan/views';
import { flagChange, id, name } from '../schemas';
import { nothing, takes } from './request';

/** It is done on the home screen, and so is a step of that screen's undo too. */
const atHome = z.boolean().optional();

export const PLAN_REQUESTS = {
  /** Null for any viewer but the referee. */
  'plan.open': takes(nothing).gives<PlanView | null>(),
  /** Consecutive saves with the same `merge` are one step of undo. Null gives the plan up. */
  'plan.save': takes(z.object({ plan: plan.nullable(), label: name, merge: name.optional() })).gives<PlanProgress>(),
  'plan.travel': takes(z.object({ direction })).gives<PlanView>(),
  /** Every flag that the campaign mentions. */
  'plan.flags': takes(nothing).gives<FlagChange[]>(),
  'plan.set-flag': takes(flagChange.extend({ atHome })).gives<PlanProgress>(),
  'plan.set-open': takes(z.object({ place: id, open: z.boolean() })).gives<PlanProgress>(),
  /** Starts the place's game, or opens the one that was started there. */
  'plan.play': takes(z.object({ place: id, tape: z.boolean().optional() }), { queue: 'play' }).gives<GameView>(),
  /** What follows from the open game. Null unless it is over and was played at a place. */
  'plan.sequel': takes(nothing).gives<Sequel | null>(),
  /** With no outcome, the place is settled and no flag or other place changes. */
  'plan.confirm': takes(z.object({ place: id, outcome: id.nullable(), atHome })).gives<PlanProgress>(),
  'plan.take-back': takes(z.object({ place: id })).gives<PlanProgress>(),
  /** Makes a new campaign of the one that comes with the app. */
  'plan.ready-campaign': takes(nothing).gives<HomeView>(),
};
