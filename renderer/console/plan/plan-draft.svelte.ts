import type { Place, Plan } from '#shared/plan/model';
import type { PlanProgress, PlanView } from '#shared/plan/views';
import { Draft } from '../editing/draft.svelte';
import { ask } from '../shell/client';
import { holdingKeys } from '../shell/keys.svelte';
import { withPlace } from './edits';

/** The plan in its editor, with what has come of it. One undo serves both. */
export class PlanDraft {
  readonly history: Draft<Plan | null>;
  progress: PlanProgress;
  #label = '';

  constructor({ plan, ...progress }: PlanView) {
    this.progress = $state.raw(progress);
    this.history = new Draft(plan, progress.labels, {
      save: async (changed, merge) =>
        (this.progress = await ask('plan.save', { plan: changed, label: this.#label, merge })).labels,
      travel: async (direction) => {
        const { plan: value, ...after } = await ask('plan.travel', { direction });
        this.progress = after;
        return { value, history: after.labels };
      },
    });
  }

  static async open(): Promise<PlanDraft | null> {
    const view = await ask('plan.open', {});
    return view && new PlanDraft(view);
  }

  get plan(): Plan | null {
    return this.history.value;
  }

  change(plan: Plan | null, label: string, gesture?: string): void {
    this.#label = label;
    this.history.change(plan, gesture);
  }

  changePlace(id: string, changes: Partial<Place>, label: string, gesture?: string): void {
    if (this.plan) this.change(withPlace(this.plan, id, changes), label, gesture && `${id} ${gesture}`);
  }

  /** For what goes into the ledger. */
  enter(asked: Promise<PlanProgress>): Promise<void> {
    return holdingKeys(async () => {
      this.progress = await asked;
      this.history.labels = this.progress.labels;
    });
  }
}
