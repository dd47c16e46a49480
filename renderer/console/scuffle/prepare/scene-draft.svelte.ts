import type { ScuffleShelf } from '#shared/campaign/views';
import type { Direction, HistoryLabels } from '#shared/history';
import type { PreparedScene } from '#shared/scuffle/model';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { privacy } from '../../secrets/privacy.svelte';
import { app } from '../../shell/app.svelte';
import { ask } from '../../shell/client';
import { isDryRun } from '../../shell/half-typed';
import { holdingKeys } from '../../shell/keys.svelte';
import { freshId } from '../scuffle-game';
import { castOf } from './cast';

/** The scene on the New scuffle screen. Every change is kept among the prepared scuffles, so leaving loses nothing. */
export class SceneDraft {
  shelf = $state.raw<ScuffleShelf | null>(null);
  scene = $state.raw<PreparedScene>(EMPTY_SCENE);
  /** Where it is kept, once it has been changed. */
  id = $state<string | null>(null);
  /** It was begun on this screen, and not taken from the prepared scuffles, which are secret. */
  improvised = $state(true);

  get isBlank(): boolean {
    const { title, note, backdrop, map } = this.scene;
    return title === '' && note === '' && castOf(this.scene).length === 0 && backdrop === null && !map;
  }

  get curtained(): boolean {
    return privacy.on && !this.improvised;
  }

  /** Undo and redo are off while the scene is hidden by the privacy key. */
  get labels(): HistoryLabels {
    return this.shelf && !this.curtained ? this.shelf.labels : { undo: null, redo: null };
  }

  get canUndo(): boolean {
    return this.labels.undo !== null;
  }

  get canRedo(): boolean {
    return this.labels.redo !== null;
  }

  undo(): Promise<void> {
    return this.#travel('undo');
  }

  redo(): Promise<void> {
    return this.#travel('redo');
  }

  /** Puts the scuffle that the step changed on the screen. */
  #travel(direction: Direction): Promise<void> {
    return holdingKeys(async () => {
      const { shelf, changed } = await ask('scuffle.travel', { direction });
      this.shelf = shelf;
      if (changed === null) return;
      const scene = shelf.prepared.find(({ id }) => id === changed)?.scene;
      if (changed === this.id) this.scene = scene ?? { ...EMPTY_SCENE, mode: this.scene.mode };
      else if (scene) this.pick(changed, scene);
    });
  }

  /** Keys wait for it, so that Ctrl+Z finds the step that was just made. */
  updateShelf(asked: Promise<ScuffleShelf> = ask('scuffle.shelf', {})): Promise<void> {
    return holdingKeys(async () => void (this.shelf = await asked));
  }

  async open(prepared: string | undefined): Promise<void> {
    await this.updateShelf();
    const found = this.shelf?.prepared.find(({ id }) => id === prepared);
    if (found) this.pick(found.id, found.scene);
  }

  pick(id: string | null, scene: PreparedScene): void {
    [this.id, this.scene, this.improvised] = [id, scene, id === null];
  }

  /** All that is typed in one `visit` to a field is undone at once. */
  change(changes: Partial<PreparedScene>, visit?: string): void {
    const scene = { ...this.scene, ...changes };
    if (isDryRun()) {
      if (this.id !== null) void ask('scuffle.prepare', { id: this.id, scene });
      return;
    }
    this.scene = scene;
    this.id ??= freshId();
    void this.updateShelf(ask('scuffle.prepare', { id: this.id, scene: this.isBlank ? null : this.scene, visit }));
  }

  /** Keeps it among the prepared scuffles, and clears the screen for another. */
  putAside(): void {
    this.change({});
    this.pick(null, { ...EMPTY_SCENE, mode: this.scene.mode });
  }

  async discard(): Promise<void> {
    const { id } = this;
    this.pick(null, EMPTY_SCENE);
    await this.updateShelf(ask('scuffle.prepare', { id, scene: null }));
  }

  start(heroes: string[]): Promise<void> {
    return app.showGame(async () => {
      const game = await ask('scuffle.create', { scene: this.scene, heroes });
      if (this.id !== null) await ask('scuffle.prepare', { id: this.id, scene: null });
      return game;
    });
  }
}
