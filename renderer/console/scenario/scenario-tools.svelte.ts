import type { Scenario } from '#shared/battle/model';
import type { EditorLocation } from '#shared/battle/readiness';
import type { Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../board/marks';
import { Dispatcher } from '../../board/tools/dispatcher';
import type { Tool } from '../../board/tools/tool';
import type { Draft } from '../editing/draft.svelte';
import { privacy } from '../secrets/privacy.svelte';
import { TerrainTools } from '../terrain/terrain-tools.svelte';
import { DeployTool } from './deployment/deploy-tool.svelte';
import { AreaTools } from './rules/area-tools.svelte';
import { scenarioTable } from './scenario-table';
import { isForUnits, type Tab } from './tabs';

/** The scenario editor's tab and its tools. It is also first in their stack, and marks where a problem is. */
export class ScenarioTools implements Tool {
  tab = $state<Tab>('terrain');
  readonly terrain: TerrainTools;
  readonly deploy: DeployTool;
  readonly areas: AreaTools;
  readonly dispatcher: Dispatcher = new Dispatcher(() => {
    const { terrain, deploy } = this;
    const { tool, selected } = terrain.editor;
    if (this.tab === 'rules') return [this, tool, ...(privacy.on ? [] : [deploy, this.areas])];
    // On the tabs for units, a stray drag must not move terrain.
    const selectsTerrain = !tool && (selected !== undefined || !isForUnits(this.tab));
    return [this, tool, deploy, selectsTerrain && terrain.select, terrain];
  });
  /** The place of the problem that was last asked about, until the scenario changes. */
  #pointed = $state.raw<{ at: Point; scenario: Scenario } | null>(null);

  constructor(private readonly draft: Draft<Scenario>) {
    this.terrain = new TerrainTools(scenarioTable(draft));
    this.deploy = new DeployTool(
      draft,
      this.terrain,
      () => this.tab,
      (pointer) => this.areas.isBusyAt(pointer),
    );
    this.areas = new AreaTools(draft, this.terrain.editor);
  }

  get marks(): Mark[] {
    return this.#pointed?.scenario === this.draft.value ? [{ kind: 'blocked', at: this.#pointed.at }] : [];
  }

  open(tab: Tab): void {
    this.tab = tab;
    this.#pointed = null;
    this.terrain.editor.select(null);
    this.deploy.select(null);
    this.areas.editor.select(null);
  }

  point({ tab, at, piece }: EditorLocation): void {
    this.open(tab);
    this.terrain.editor.select(piece ?? null);
    this.#pointed = at ? { at, scenario: this.draft.value } : null;
  }

  missed({ type }: BoardPointer): void {
    if (type === 'down') this.#pointed = null;
  }
}
