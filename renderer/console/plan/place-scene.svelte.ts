import type { HistoryLabels } from '#shared/history';
import type { PreparedScene } from '#shared/scuffle/model';
import type { Draft } from '../editing/draft.svelte';
import { SceneDraft } from '../scuffle/prepare/scene-draft.svelte';
import { isDryRun } from '../shell/half-typed';
import { draftAt } from './place-draft';

/** The New scuffle screen's scene, when it is a place's. It is kept in the plan, and not among the prepared ones. */
export class PlaceScene extends SceneDraft {
  #kept = $state.raw<Draft<PreparedScene>>();

  constructor(private readonly place: string) {
    super();
    this.improvised = false;
  }

  override get labels(): HistoryLabels {
    return this.#kept && !this.curtained ? this.#kept.labels : { undo: null, redo: null };
  }

  override async open(): Promise<void> {
    this.#kept = await draftAt(this.place, 'scuffle');
    this.scene = this.#kept.value;
    await this.updateShelf();
  }

  override change(changes: Partial<PreparedScene>, visit?: string): void {
    const scene = { ...this.scene, ...changes };
    if (!isDryRun()) this.scene = scene;
    this.#kept?.change(scene, visit);
  }

  override undo(): Promise<void> {
    return this.#follow(this.#kept?.undo());
  }

  override redo(): Promise<void> {
    return this.#follow(this.#kept?.redo());
  }

  async #follow(travelling?: Promise<void>): Promise<void> {
    await travelling;
    this.scene = this.#kept?.value ?? this.scene;
  }
}
