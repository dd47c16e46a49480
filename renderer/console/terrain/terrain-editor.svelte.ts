import type { ScenarioRules, Table } from '#shared/battle/model';
import { changedTable, clearing, putting } from '#shared/battle/terrain/change';
import { featureIn, idsFor, isPiece, isWall, type Feature } from '#shared/battle/terrain/features';
import { fairTerrain } from '#shared/battle/terrain/generator';
import { MOST_PIECES } from '#shared/battle/terrain/limits';
import type { TableChange } from '#shared/battle/terrain/schema';
import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';
import { LENGTH_UNITS } from '#shared/lengths';
import { shownUnit } from '#shared/shown-lengths';
import type { Mark } from '../../board/marks';
import type { Tool } from '../../board/tools/tool';
import { isDryRun } from '../shell/half-typed';
import { twinOf, withTwins } from './mirror';

/** Where the terrain is kept: in a scenario, or in a battle that is being set up. Each change is one step of its history. */
export interface TableOwner {
  readonly table: Table;
  readonly rules: ScenarioRules;
  change: (change: TableChange) => unknown;
}

/** The name says which button is pressed. */
type NamedTool = Tool & { readonly name: string };

export const liftedMark = (features: readonly Feature[]): Mark => ({
  kind: 'lifted',
  terrain: features.filter(isPiece),
  walls: features.filter(isWall),
});

/** What all the terrain tools share: the table, the selection, and whatever is being moved. */
export class TerrainEditor {
  /** Null leaves the select tool in use. */
  tool = $state.raw<NamedTool | null>(null);
  snap = $state(true);
  mirror = $state(false);
  /** The chosen corner of the selection. */
  corner = $state<number | null>(null);
  /** Features that are shown changed, but are not yet saved. */
  lifted = $state.raw<Feature[]>([]);
  /** Why the latest thing that was tried could not be done. */
  refusal = $state<string | null>(null);
  /** Names the key press that is under way, all of whose repeats are one gesture. */
  keyPress: string | undefined;
  #id = $state<string | null>(null);
  #unsettled = false;

  /** A string compares by value, so `resting` is not worked out again at each step of a drag. */
  readonly #liftedIds = $derived(JSON.stringify(this.lifted.map(({ id }) => id)));
  /** The table without the lifted features. */
  readonly resting = $derived.by(() => {
    const removed = JSON.parse(this.#liftedIds) as string[];
    return removed.length > 0 ? changedTable(this.table, { removed }) : this.table;
  });
  readonly selected = $derived.by(
    () => this.lifted.find(({ id }) => id === this.#id) ?? featureIn(this.table, this.#id),
  );
  /** For the next thing that is added. */
  readonly freshId = $derived.by(() => idsFor(this.table, this.lifted)());

  constructor(readonly owner: TableOwner) {}

  get table(): Table {
    return this.owner.table;
  }

  get centre(): Point {
    return [this.table.width / 2, this.table.height / 2];
  }

  take(tool: NamedTool | null): void {
    this.select(null);
    this.tool = tool;
  }

  select(id: string | null): void {
    this.settle();
    this.tool = this.corner = this.refusal = null;
    this.#id = id;
  }

  rounded(length: number): number {
    const step = this.snap ? LENGTH_UNITS[shownUnit()].snap : 0.01;
    return Number((Math.round(length / step) * step).toFixed(3));
  }

  /** The nearest place on the table, and on the grid if snapping is on. */
  snapped([x, y]: Point): Point {
    return this.within([this.rounded(x), this.rounded(y)]);
  }

  within([x, y]: Point): Point {
    return [clamp(x, 0, this.table.width), clamp(y, 0, this.table.height)];
  }

  mirrored(features: Feature[]): Feature[] {
    return this.mirror ? withTwins(this.table, features) : features;
  }

  lift(feature: Feature): void {
    this.lifted = this.mirrored([feature]);
  }

  abandon(): void {
    this.#unsettled = false;
    this.lifted = [];
  }

  /** Puts features down as one step. They stay lifted until the owner has them, or they would flicker. */
  async put(features: Feature[], removed: string[] = []): Promise<void> {
    const all = this.mirrored(features);
    const change = putting(all, this.#withTwinIds(removed));
    if (isDryRun()) {
      void this.owner.change(change);
      return;
    }
    this.abandon();
    const { length } = changedTable(this.table, change).terrain;
    this.refusal =
      length > Math.max(MOST_PIECES, this.table.terrain.length) ? `A table holds at most ${MOST_PIECES} pieces.` : null;
    if (this.refusal) return;
    this.lifted = all;
    try {
      await this.owner.change(change);
    } finally {
      if (this.lifted === all) this.lifted = [];
    }
  }

  /** Puts a new feature down, with any that it displaces, and chooses it. */
  add(feature: Feature, others: Feature[] = [], removed: string[] = []): void {
    this.select(feature.id);
    void this.put([feature, ...others], removed);
  }

  /** A change made by key, which is put down when the key comes up. */
  adjust(feature: Feature): void {
    this.lift(feature);
    this.#unsettled = true;
    if (!this.keyPress) this.settle();
  }

  settle(): void {
    if (this.#unsettled) void this.put(this.lifted.slice(0, 1));
  }

  remove(id: string): void {
    this.abandon();
    this.select(null);
    void this.put([], [id]);
  }

  clear(): void {
    this.select(null);
    void this.owner.change(clearing(this.table));
  }

  /** Replaces the pieces, and keeps the walls. */
  scatter(seed: number): void {
    this.select(null);
    void this.owner.change(
      putting(
        fairTerrain(this.owner, seed),
        this.table.terrain.map(({ id }) => id),
      ),
    );
  }

  #withTwinIds(ids: string[]): string[] {
    if (!this.mirror) return ids;
    return ids.flatMap((id) => {
      const feature = featureIn(this.table, id);
      const twin = feature && twinOf(this.table, feature);
      return twin ? [id, twin.id] : [id];
    });
  }
}
