import { featuresOf } from '#shared/battle/terrain/features';
import type { BoardPointer, Mark } from '../../board/marks';
import { DrawTool, type Drawing } from './tools/draw-tool.svelte';
import { SelectTool } from './tools/select-tool.svelte';
import { SightTool } from './tools/sight-tool.svelte';
import type { Keys, Tool } from './tools/tool';
import { liftedMark, Workbench, type Site } from './workbench.svelte';

/** The terrain tools as one: it says which is in hand, and gathers their marks and keys. */
export class TerrainTools {
  readonly bench: Workbench;
  readonly select: SelectTool;

  constructor(site: Site) {
    this.bench = new Workbench(site);
    this.select = new SelectTool(this.bench);
  }

  get inHand(): Tool {
    return this.bench.tool ?? this.select;
  }

  get hint(): string {
    return this.inHand.hint;
  }

  get cursor(): string {
    return this.inHand.cursor;
  }

  get marks(): Mark[] {
    const { lifted } = this.bench;
    return [...(lifted.length > 0 ? [liftedMark(lifted)] : []), ...this.inHand.marks];
  }

  get keys(): Keys {
    const { bench } = this;
    const own = this.inHand.keys;
    return {
      v: () => bench.take(null),
      p: () => this.toggle('outline'),
      w: () => this.toggle('wall'),
      d: () => this.toggle('door'),
      l: () => this.toggle('sight'),
      s: () => void (bench.snap = !bench.snap),
      m: () => void (bench.mirror = !bench.mirror),
      n: () => this.#selectNext(),
      ...own,
      escape: typeof own.escape === 'function' ? own.escape : bench.tool && (() => bench.take(null)),
    };
  }

  pointer(pointer: BoardPointer): boolean {
    if (this.bench.tool) this.select.leave();
    return this.inHand.pointer(pointer);
  }

  #selectNext(): void {
    const { table, selected } = this.bench;
    const ids = featuresOf(table).map(({ id }) => id);
    this.bench.select(ids[(ids.indexOf(selected?.id ?? '') + 1) % ids.length] ?? null);
  }

  toggle(name: Drawing | 'sight'): void {
    const { bench } = this;
    if (bench.tool?.name === name) bench.take(null);
    else bench.take(name === 'sight' ? new SightTool(bench) : new DrawTool(bench, name));
  }
}
