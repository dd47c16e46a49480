import { z } from 'zod';
import type { TableOffer } from '../battle/choices';
import { design, side, type Design, type Roster } from '../battle/model';
import type { Readiness } from '../battle/readiness';
import { fileId } from '../campaign/model';
import type { Problem } from '../campaign/views';
import type { Pose } from '../geometry/points';
import { name } from '../schemas';

const nothing = z.object({});

export const SCENARIOS_REQUESTS = {
  'scenario.list': nothing,
  'scenario.open': z.object({ id: fileId }),
  'scenario.save': z.object({ id: fileId, design }),
  /** Adds a copy of a built-in table or a library scenario, or else a blank one, and gives its id. */
  'scenario.create': z.object({ table: name.optional() }),
  'scenario.discard': z.object({ id: fileId, discarded: z.boolean() }),
  'scenario.export': z.object({ scenario: name }),
  /** With no file, a dialog asks for one. */
  'scenario.import': z.object({ file: z.string().min(1).max(32_767).nullable() }),
  'scenario.check': z.object({ design }),
  'scenario.mend': z.object({ design, flaw: z.string() }),
  /** A free place for one more ready unit. */
  'scenario.place': z.object({ design, side, profile: name }),
  'scenario.rosters': nothing,
};

export interface ScenarioList {
  /** The library's, the latest first, and then the built-in ones. */
  offers: TableOffer[];
  discarded: { id: string; name: string }[];
  /** The library's files that cannot be read. */
  problems: Problem[];
}

/** The starter roster's id is null. */
export type RosterOffer = Roster & { id: string | null };

/** Null from an export or an import means that its dialog was cancelled. */
export interface ScenariosReplies {
  'scenario.list': ScenarioList;
  'scenario.open': Design;
  'scenario.save': null;
  'scenario.create': string;
  'scenario.discard': null;
  'scenario.export': { file: string } | null;
  'scenario.import': { id: string; name: string } | null;
  'scenario.check': Readiness;
  'scenario.mend': Design;
  'scenario.place': Pose;
  'scenario.rosters': RosterOffer[];
}
