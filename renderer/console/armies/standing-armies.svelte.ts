import type { ArmiesChange } from '#shared/armies/changes';
import type { ArmiesView } from '#shared/armies/views';
import type { ListedRoster } from '#shared/api/troops';
import { forEachSide, type Side } from '#shared/battle/terms';
import { isSame } from '#shared/same';
import { ask } from '../shell/client';
import { holdingKeys } from '../shell/keys.svelte';

/** The console's side of the standing armies: the latest view, and the way to change it. */
export class StandingArmies {
  view: ArmiesView;
  /** The game whose carry-over is being reviewed. */
  reviewing = $state<string | null>(null);

  /** Hears of each change that is made here. */
  onchange?: () => void;

  /** The roster that each army recruits from: at first, the one that has its latest recruit's troop. */
  sources: Record<Side, ListedRoster | undefined>;

  private constructor(
    view: ArmiesView,
    readonly rosters: ListedRoster[],
  ) {
    this.view = $state.raw(view);
    this.sources = $state.raw(
      forEachSide((side) => {
        const latest = view.units.findLast((unit) => unit.side === side)?.profile;
        return rosters.find(({ roster }) => roster.profiles.some((troop) => isSame(troop, latest))) ?? rosters[0];
      }),
    );
  }

  static async open(): Promise<StandingArmies> {
    const { rosters } = await ask('roster.list', {});
    const usable = rosters.filter(({ discarded, roster }) => !discarded && roster.profiles.length > 0);
    return new StandingArmies(await ask('armies.open', {}), usable);
  }

  change(change: ArmiesChange): Promise<void> {
    return holdingKeys(async () => {
      this.view = await ask('armies.change', { change });
      this.onchange?.();
    });
  }

  travel(way: 'undo' | 'redo'): Promise<void> {
    return holdingKeys(async () => void (this.view = await ask(`armies.${way}`, {})));
  }
}
