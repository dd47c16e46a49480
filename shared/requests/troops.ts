import { z } from 'zod';
import { profile, roster, type Profile, type Roster } from '../battle/model';
import { fileId } from '../campaign/model';
import { name } from '../schemas';
import { FIELDS, type Field } from '../troops/fields';
import { MOST_TROOPS } from '../troops/terms';

const bounded = roster.extend({ profiles: z.array(profile).max(MOST_TROOPS) });

const source = z.union([z.object({ file: z.string().min(1) }), z.object({ pasted: z.string() })]);

/** The referee's answers to what an earlier preview left open. Columns are counted from 1, and null leaves one out. */
const answers = z.object({
  columns: z.array(z.tuple([z.int(), z.literal(FIELDS).nullable()])),
  sheet: name.optional(),
  encoding: name.optional(),
});

export const TROOPS_REQUESTS = {
  'roster.list': z.object({}),
  'roster.create': z.object({ roster: bounded }),
  'roster.save': z.object({ id: fileId, roster: bounded, discarded: z.boolean() }),
  'roster.export': z.object({ roster: bounded }),
  'roster.choose-file': z.object({}),
  /** Changes nothing. */
  'roster.preview': z.object({ source, answers }),
};

export type TroopSource = z.infer<typeof source>;
export type TroopAnswers = z.infer<typeof answers>;

export interface ListedRoster {
  id: string;
  roster: Roster;
  discarded: boolean;
}

export interface TroopPreview {
  /** For a new roster. */
  name: string;
  /** Those with a heading or something in them. */
  columns: { column: number; letters: string; heading: string; field: Field | null; sample: string }[];
  troops: { row: number; profile: Profile }[];
  /** Each begins with its row and column, if it has them. */
  findings: { kind: 'problem' | 'unknown-column' | 'kept-as-note' | 'left-out' | 'assumed'; text: string }[];
  /** Set where there is a choice. */
  sheets?: { names: string[]; chosen: string };
  encoding?: string;
}

export interface TroopsReplies {
  /** The starter roster comes first. `faults` says why any others cannot be read. */
  'roster.list': { rosters: ListedRoster[]; faults: string[] };
  'roster.create': string;
  'roster.save': null;
  /** The file, or null if none was chosen. */
  'roster.export': string | null;
  'roster.choose-file': string | null;
  'roster.preview': TroopPreview;
}
