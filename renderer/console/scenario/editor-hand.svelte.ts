import type { Scenario } from '#shared/battle/model';
import type { EditorLocation } from '#shared/battle/readiness';
import type { Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../board/marks';
import type { Draft } from '../editing/draft.svelte';
import { TerrainTools } from '../terrain/terrain-tools.svelte';
import type { Keys } from '../terrain/tools/tool';
import { DeployTool } from './deployment/deploy-tool.svelte';
import { scenarioSite } from './scenario-site';
import type { Tab } from './tabs';

/** The editor's tab, and which of its tools the pointer and the keys go to. */
export class EditorHand {
  tab = $state<Tab>('terrain');
  readonly terrain: TerrainTools;
  readonly deploy: DeployTool;
  /** The place of the problem that was last asked about, until the scenario changes. */
  #pointed = $state.raw<{ at: Point; scenario: Scenario } | null>(null);

  constructor(private readonly draft: Draft<Scenario>) {
    this.terrain = new TerrainTools(scenarioSite(draft));
    this.deploy = new DeployTool(draft, this.terrain.bench, () => this.tab === 'deployment');
  }

  /** Where units are the business, terrain is not to be dragged by a slip of the hand. */
  get #onTerrain(): boolean {
    const { tool, selected } = this.terrain.bench;
    return tool !== null || selected !== undefined || (this.tab !== 'forces' && this.tab !== 'deployment');
  }

  get #onUnit(): boolean {
    const { tool, selected } = this.terrain.bench;
    return !tool && !selected && this.deploy.selected !== undefined;
  }

  get hint(): string {
    return (this.#onTerrain && !this.#onUnit ? this.terrain : this.deploy).hint;
  }

  get cursor(): string {
    return (!this.terrain.bench.tool && this.deploy.cursor) || this.terrain.cursor;
  }

  get marks(): Mark[] {
    const pointed: Mark[] =
      this.#pointed?.scenario === this.draft.value ? [{ kind: 'blocked', at: this.#pointed.at }] : [];
    return [...this.terrain.marks, ...(this.#onUnit ? this.deploy.marks : []), ...pointed];
  }

  get keys(): Keys {
    const { tool, selected } = this.terrain.bench;
    return { ...this.terrain.keys, ...(!tool && !selected && this.deploy.keys) };
  }

  open(tab: Tab): void {
    this.tab = tab;
    this.#pointed = null;
    this.terrain.bench.select(null);
    this.deploy.select(null);
  }

  point({ tab, at, piece }: EditorLocation): void {
    this.open(tab);
    this.terrain.bench.select(piece ?? null);
    this.#pointed = at ? { at, scenario: this.draft.value } : null;
  }

  pointer(pointer: BoardPointer): boolean {
    const { terrain, deploy } = this;
    if (pointer.type === 'down') this.#pointed = null;
    if (!terrain.bench.tool && !terrain.select.wants(pointer) && deploy.wants(pointer)) {
      terrain.select.leave();
      return deploy.pointer(pointer);
    }
    if (pointer.type === 'down') deploy.select(null);
    return this.#onTerrain && terrain.pointer(pointer);
  }
}
