// The Armies screen's view and its edits.
import type { ArmiesChange } from '#shared/armies/changes';
import type { ArmiesView } from '#shared/armies/views';
import { forEachSide } from '#shared/battle/terms';
import type { Direction } from '#shared/history';
import type { Session } from '../../session/session';
import { labelsIn } from '../histories';
import { carryItems } from './carry-over';
import { changeArmies, LABELS } from './changes';
import { currentRecords } from './records';
import { standingOf } from './standings';

export async function armiesView(session: Session): Promise<ArmiesView> {
  await session.games();
  const { ledger, campaign } = session;
  return {
    campaign: session.campaignName,
    identities: ledger.state.armies,
    units: currentRecords(ledger),
    carriesDamage: ledger.state.carriesDamage,
    hasVeterans: ledger.state.hasVeterans,
    houseRules: ledger.state.houseRules ?? {},
    standings: forEachSide((side) => standingOf(ledger, side)),
    carryOvers: carryItems(ledger),
    labels: labelsIn(campaign?.saved, 'armies'),
  };
}

export function editArmies(session: Session, change: ArmiesChange): Promise<ArmiesView> {
  const campaign = session.needCampaign();
  campaign.edit('armies', { armies: changeArmies(campaign.ledger, change) }, { label: LABELS[change.do] });
  return armiesView(session);
}

export function travelInArmies(session: Session, direction: Direction): Promise<ArmiesView> {
  session.campaign?.travel('armies', direction);
  return armiesView(session);
}
