import type { ArmiesChange } from '#shared/armies/changes';
import type { ArmiesView } from '#shared/armies/views';
import { ask } from '../shell/client';

/** The console's side of the standing armies: the latest view, and the way to change it. */
export class StandingArmies {
  view: ArmiesView;
  /** The game whose carry-over is being reviewed. */
  reviewing = $state<string | null>(null);

  private constructor(view: ArmiesView) {
    this.view = $state.raw(view);
  }

  static async open(): Promise<StandingArmies> {
    return new StandingArmies(await ask('armies.open', {}));
  }

  async change(change: ArmiesChange): Promise<void> {
    this.view = await ask('armies.change', { change });
  }

  async travel(way: 'undo' | 'redo'): Promise<void> {
    this.view = await ask(`armies.${way}`, {});
  }
}
