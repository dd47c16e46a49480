// The parts of a campaign's file that have an undo, each for the place where it is edited.
import { z } from 'zod';
import { campaign as campaignSchema, type Campaign } from '#shared/campaign/model';
import { labelsOf, NO_HISTORY, record, travel, type Direction, type Edit, type HistoryLabels } from '#shared/history';

const { ledger, notes, nextTime, gameNotes, amendments, handouts, prepared, plan } = campaignSchema.shape;
const { party, armies, plan: progress } = ledger.unwrap().shape;

const SCHEMAS = {
  home: z.object({ party, notes, nextTime, gameNotes, amendments }),
  armies: z.object({ armies }),
  handouts: z.object({ handouts: handouts.unwrap() }),
  prepared: z.object({ prepared }),
  plan: z.object({ plan: plan.unwrap().nullable(), progress }),
};

export type HistoryName = keyof typeof SCHEMAS;
export type Edited<Name extends HistoryName> = z.infer<(typeof SCHEMAS)[Name]>;
type Fields = Partial<Edited<'home'> & Edited<'armies'> & Edited<'handouts'> & Edited<'prepared'> & Edited<'plan'>>;

function partOf<Name extends HistoryName>(campaign: Campaign, name: Name): Edited<Name> {
  const { notes, nextTime, gameNotes, amendments, prepared } = campaign;
  const parts: { [Each in HistoryName]: Edited<Each> } = {
    home: { party: campaign.ledger.party, notes, nextTime, gameNotes, amendments },
    armies: { armies: campaign.ledger.armies },
    handouts: { handouts: campaign.handouts ?? [] },
    prepared: { prepared },
    plan: { plan: campaign.plan ?? null, progress: campaign.ledger.plan },
  };
  return parts[name];
}

function withPart({ ledger: stored }: Campaign, fields: Fields) {
  const { party = stored.party, armies = stored.armies, progress = stored.plan, plan, ...rest } = fields;
  const isUnchanged = party === stored.party && armies === stored.armies && progress === stored.plan;
  const highest = [...party, ...armies, ...progress].reduce((most, { order }) => Math.max(most, order), stored.highest);
  return {
    ...rest,
    ...(plan !== undefined && { plan: plan ?? undefined }),
    ledger: isUnchanged ? stored : { ...stored, party, armies, plan: progress, highest },
  };
}

export const historyOf = (campaign: Campaign | undefined, name: HistoryName) => campaign?.histories[name] ?? NO_HISTORY;

export const labelsIn = (campaign: Campaign | undefined, name: HistoryName): HistoryLabels =>
  labelsOf(historyOf(campaign, name));

/** The changes to the campaign's file that make an edit. Its history is in the same file, so the two never part. */
export function edited<Name extends HistoryName>(
  campaign: Campaign,
  name: Name,
  changes: Partial<Edited<Name>>,
  edit: Edit,
): Partial<Campaign> {
  const [before, past] = [partOf(campaign, name), historyOf(campaign, name)];
  const history = record(past, before, { ...before, ...changes }, edit);
  return history === past
    ? {}
    : { ...withPart(campaign, changes), histories: { ...campaign.histories, [name]: history } };
}

/** Changes nothing if there is no step to take. Throws if the file has been edited so that the step no longer fits. */
export function travelled(campaign: Campaign, name: HistoryName, direction: Direction): Partial<Campaign> {
  const past = historyOf(campaign, name);
  if (past[direction].length === 0) return {};
  const taken = travel<Fields>(direction, past, partOf(campaign, name), SCHEMAS[name]);
  if (!taken.ok) throw new Error(taken.error);
  return {
    ...withPart(campaign, taken.value.value),
    histories: { ...campaign.histories, [name]: taken.value.history },
  };
}
