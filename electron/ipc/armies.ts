import { isDeepStrictEqual } from 'node:util';
import type { Armies } from '#shared/armies/model';
import type { ArmiesView } from '#shared/armies/views';
import { forEachSide } from '#shared/battle/terms';
import type { Handlers, RequestName } from '#shared/ipc';
import { booksOf } from '../desk/army-books';
import type { Desk } from '../desk/desk';
import type { OpenCampaign } from '../desk/open-campaign';
import type { Books } from '../rules/armies/books';
import { carryItems, reviewOf } from '../rules/armies/carry-over';
import { changeArmies } from '../rules/armies/changes';
import { currentRecords } from '../rules/armies/records';
import { standingOf } from '../rules/armies/standings';

type History = Record<'earlier' | 'later', Armies[]>;

export function armiesHandlers(desk: Desk): Pick<Handlers, Extract<RequestName, `armies.${string}`>> {
  const histories = new WeakMap<OpenCampaign, History>();
  const historyOf = (campaign: OpenCampaign | null): History =>
    (campaign && histories.get(campaign)) ?? { earlier: [], later: [] };

  function viewOf(books: Books): ArmiesView {
    const { earlier, later } = historyOf(desk.campaign);
    return {
      campaign: desk.campaign?.saved.name ?? '',
      names: books.armies.names,
      units: currentRecords(books),
      carriesDamage: books.armies.carriesDamage,
      standings: forEachSide((side) => standingOf(books, side)),
      carryOvers: carryItems(books),
      canUndo: earlier.length > 0,
      canRedo: later.length > 0,
    };
  }

  async function travel(from: keyof History, to: keyof History): Promise<ArmiesView> {
    const { campaign } = desk;
    const history = historyOf(campaign);
    const armies = history[from].pop();
    if (campaign && armies) {
      history[to].push(campaign.saved.armies);
      campaign.update({ armies });
    }
    return viewOf(await booksOf(desk));
  }

  return {
    async 'armies.open'() {
      if (desk.campaign) histories.delete(desk.campaign);
      return viewOf(await booksOf(desk));
    },
    async 'armies.change'({ change }) {
      const campaign = desk.needCampaign();
      const { games } = await booksOf(desk);
      // Read after the wait, so that a second click sees what the first did.
      const before = campaign.saved.armies;
      const armies = changeArmies({ armies: before, games }, change, new Date().toISOString());
      if (!isDeepStrictEqual(armies, before)) {
        campaign.update({ armies });
        histories.set(campaign, { earlier: [...historyOf(campaign).earlier, before], later: [] });
      }
      return viewOf({ armies, games });
    },
    'armies.undo': () => travel('earlier', 'later'),
    'armies.redo': () => travel('later', 'earlier'),
    'armies.review': async ({ game }) => reviewOf(await booksOf(desk), game),
  };
}
