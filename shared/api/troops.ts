import { z } from 'zod';
import { profile, roster, type Profile, type Roster } from '../battle/model';
import { fileId } from '../campaign/model';
import { direction, type HistoryLabels } from '../history';
import { name } from '../schemas';
import { FIELDS, type Field } from '../troops/fields';
import { MOST_TROOPS } from '../troops/terms';
import { nothing, takes } from './request';

const bounded = roster.extend({ profiles: z.array(profile).max(MOST_TROOPS) });

const source = z.union([z.object({ file: z.string().min(1) }), z.object({ pasted: z.string() })]);

/** The referee's answers to what an earlier preview left open. Columns are counted from 1, and null leaves one out. */
const answers = z.object({
  columns: z.array(z.tuple([z.int(), z.literal(FIELDS).nullable()])),
  sheet: name.optional(),
  encoding: name.optional(),
});

export type TroopSource = z.infer<typeof source>;
export type TroopAnswers = z.infer<typeof answers>;

export interface ListedRoster {
  id: string;
  roster: Roster;
  discarded: boolean;
  history: HistoryLabels;
}

export interface ImportedTroop {
  row: number;
  profile: Profile;
  /** Those that its table has a column for. */
  fields: Field[];
  /** Its faction or section, if the table has several. Empty for a troop of no faction. */
  group?: string;
}

export interface TroopPreview {
  /** For a new roster. */
  name: string;
  /** Those with a heading or something in them. */
  columns: { column: number; letters: string; heading: string; field: Field | null; sample: string }[];
  troops: ImportedTroop[];
  groupedBy?: 'faction' | 'section';
  /** Each begins with its row and column, if it has them. */
  findings: { kind: 'problem' | 'unknown-column' | 'kept-as-note' | 'left-out' | 'assumed'; text: string }[];
  /** Set where there is a choice. */
  sheets?: { names: string[]; chosen: string };
  encoding?: string;
}

export const TROOPS_REQUESTS = {
  /** Reply: the starter roster comes first. `faults` says why any others cannot be read. */
  'roster.list': takes(nothing).gives<{ rosters: ListedRoster[]; faults: string[] }>(),
  'roster.create': takes(z.object({ roster: bounded })).gives<string>(),
  /** Consecutive saves with the same `merge` are one step of undo. */
  'roster.save': takes(z.object({ id: fileId, roster: bounded, merge: name.optional() })).gives<HistoryLabels>(),
  'roster.travel': takes(z.object({ id: fileId, direction })).gives<{ value: Roster; history: HistoryLabels }>(),
  'roster.discard': takes(z.object({ id: fileId, discarded: z.boolean() })).gives(),
  /** Reply: the file, or null if none was chosen. */
  'roster.export': takes(z.object({ roster: bounded })).gives<string | null>(),
  'roster.choose-file': takes(nothing).gives<string | null>(),
  /** Changes nothing. */
  'roster.preview': takes(z.object({ source, answers })).gives<TroopPreview>(),
};
