// The campaign that comes with the app.
import { SIDES } from '#shared/battle/terms';
import type { Difference } from '#shared/campaign/ledger';
import { freeName } from '#shared/names';
import { READY_CAMPAIGN } from '#shared/plan/terms';
import type { Session } from '../../session/session';
import { listCampaigns } from '../../storage/campaigns';
import type { Store } from '../../storage/store';
import { ARMIES, ARMS, troopOf } from './armies';
import { readyPlan } from './plan';
import { CREW } from './scuffles';

const raised = (): Difference[] =>
  SIDES.flatMap((side): Difference[] => [
    { is: 'army-named', side, ...ARMIES[side] },
    ...ARMS.map((arm): Difference => {
      const profile = troopOf(side, arm);
      return {
        is: 'unit-recruited',
        unit: { id: `${side}-${arm}`, side, name: profile.name, profile, dismissed: false },
      };
    }),
  ]);

/** It is a new campaign like any other, and none of this is a step that Undo would take back. */
export async function startReadyCampaign(session: Session, store: Store): Promise<void> {
  const taken = (await listCampaigns(store)).campaigns.map(({ name }) => name);
  const campaign = session.createCampaign(freeName(READY_CAMPAIGN, taken));
  const party = [{ order: 0, differences: CREW.map((hero): Difference => ({ is: 'hero-joined', hero })) }];
  campaign.update({
    plan: readyPlan(),
    ledger: { ...campaign.saved.ledger, party, armies: [{ order: 0, differences: raised() }] },
  });
}
