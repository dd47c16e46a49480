import { z } from 'zod';
import type { ScenarioSummary } from '../battle/choices';
import { scenario, side, type Scenario, type Roster } from '../battle/model';
import type { Readiness } from '../battle/readiness';
import { fileId } from '../campaign/model';
import type { Problem } from '../campaign/views';
import type { Pose } from '../geometry/points';
import { direction, type HistoryLabels } from '../history';
import { name } from '../schemas';
import { nothing, takes } from './request';

export interface ScenarioList {
  /** The library's, the latest first, and then the built-in ones. */
  offers: ScenarioSummary[];
  discarded: { id: string; name: string }[];
  /** The library's files that cannot be read. */
  problems: Problem[];
}

export type RosterOnOffer = Roster & { id: string };

/** Null from an export or an import means that its dialog was cancelled. */
export const SCENARIOS_REQUESTS = {
  'scenario.list': takes(nothing).gives<ScenarioList>(),
  'scenario.open': takes(z.object({ id: fileId })).gives<Scenario>(),
  'scenario.history': takes(z.object({ id: fileId })).gives<HistoryLabels>(),
  /** Consecutive saves with the same `merge` are one step of undo. */
  'scenario.save': takes(z.object({ id: fileId, scenario, merge: name.optional() })).gives<HistoryLabels>(),
  'scenario.travel': takes(z.object({ id: fileId, direction })).gives<{ value: Scenario; history: HistoryLabels }>(),
  /** Adds a copy of a built-in table or a library scenario, or else a blank one, and gives its id. */
  'scenario.create': takes(z.object({ table: name.optional() })).gives<string>(),
  'scenario.discard': takes(z.object({ id: fileId, discarded: z.boolean() })).gives(),
  'scenario.export': takes(z.object({ reference: name })).gives<{ file: string } | null>(),
  /** With no file, a dialog asks for one. */
  'scenario.import': takes(z.object({ file: z.string().min(1).max(32_767).nullable() })).gives<{
    id: string;
    name: string;
  } | null>(),
  'scenario.check': takes(z.object({ scenario })).gives<Readiness>(),
  'scenario.repair': takes(z.object({ scenario, problem: z.string() })).gives<Scenario>(),
  /** A free place for one more ready unit. */
  'scenario.place': takes(z.object({ scenario, side, profile: name })).gives<Pose>(),
  'scenario.rosters': takes(nothing).gives<RosterOnOffer[]>(),
};
