import type { Shelf } from '#shared/campaign/views';
import type { PreparedScene } from '#shared/scuffle/model';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { app } from '../../shell/app.svelte';
import { ask } from '../../shell/client';
import { freshId } from '../scuffle-game';

/** The scene on the New scuffle screen. Every change is kept among the prepared scuffles, so leaving loses nothing. */
export class SceneDraft {
  shelf = $state.raw<Shelf | null>(null);
  scene = $state.raw<PreparedScene>(EMPTY_SCENE);
  /** Where it is kept, once it has been changed. */
  id = $state<string | null>(null);
  /** It was begun on this screen, and not taken from the prepared scuffles, which are secret. */
  improvised = $state(true);

  get isBlank(): boolean {
    const { title, note, opponents, threats, backdrop } = this.scene;
    return title === '' && note === '' && opponents.length + threats.length === 0 && backdrop === null;
  }

  async restock(asked: Promise<Shelf>): Promise<void> {
    this.shelf = await asked;
  }

  async open(prepared: string | undefined): Promise<void> {
    await this.restock(ask('scuffle.shelf', {}));
    const found = this.shelf?.prepared.find(({ id }) => id === prepared);
    if (found) this.pick(found.id, found.scene);
  }

  pick(id: string | null, scene: PreparedScene): void {
    [this.id, this.scene, this.improvised] = [id, scene, id === null];
  }

  change(changes: Partial<PreparedScene>): void {
    this.scene = { ...this.scene, ...changes };
    this.id ??= freshId();
    void this.restock(ask('scuffle.prepare', { id: this.id, scene: this.isBlank ? null : this.scene }));
  }

  /** Keeps it among the prepared scuffles, and clears the screen for another. */
  putAside(): void {
    this.change({});
    this.pick(null, EMPTY_SCENE);
  }

  /** It stays on the screen, so keeping it again undoes this. */
  async discard(): Promise<void> {
    const { id } = this;
    this.pick(null, this.scene);
    await this.restock(ask('scuffle.prepare', { id, scene: null }));
  }

  start(heroes: string[]): Promise<void> {
    return app.showGame(async () => {
      const game = await ask('scuffle.create', { scene: this.scene, heroes });
      if (this.id !== null) await this.discard();
      return game;
    });
  }
}
