import type { Area, Piece, Scenario, Table } from '#shared/battle/model';
import { MOST_RULES } from '#shared/battle/terms';
import { isPiece } from '#shared/battle/terrain/features';
import { USUAL } from '#shared/battle/terrain/kinds';
import type { TableChange } from '#shared/battle/terrain/schema';
import { outlineOf } from '#shared/geometry/bases';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import { app } from '../../shell/app.svelte';
import { TerrainEditor } from '../../terrain/terrain-editor.svelte';
import { DrawTool } from '../../terrain/tools/draw-tool.svelte';
import { SelectTool } from '../../terrain/tools/select-tool.svelte';
import { withArea, type ReadyMade } from './ready-made';

/** Where the areas are kept: in a scenario's draft, or in a battle. */
interface AreaOwner {
  readonly value: Scenario;
  change: (changed: Scenario) => unknown;
}

const PLAIN: ReadyMade = {
  label: 'An area',
  hint: 'Draw the area',
  make: (scenario, drawn) => withArea(scenario, drawn, 'Area'),
};

const asPiece = ({ id, name, outline }: Area): Piece => ({
  ...USUAL.road,
  kind: 'road',
  objective: false,
  id,
  name,
  outline: [...outline],
});

/** Draws and reshapes areas with the terrain tools, to which they are shown as the only pieces on the table. */
export class AreaTools implements Tool {
  readonly editor: TerrainEditor;
  /** The id of the rule whose pickers are on show. */
  openRule = $state<string | null>(null);
  #making = $state.raw(PLAIN);
  readonly #select: SelectTool;
  readonly #table: Table = $derived.by(() => {
    const { table, areas = [] } = this.draft.value;
    return { ...table, terrain: areas.map(asPiece), walls: [] };
  });

  /** `terrain` is the editor whose switches are under the board. */
  constructor(
    private readonly draft: AreaOwner,
    private readonly terrain: Pick<TerrainEditor, 'snap'> = { snap: true },
  ) {
    const table = (): Table => this.#table;
    this.editor = new TerrainEditor({
      get table() {
        return table();
      },
      get rules() {
        return draft.value.rules;
      },
      change: (change) => this.#save(change),
    });
    this.#select = new SelectTool(this.editor);
  }

  get drawing(): { tool: DrawTool; of: ReadyMade } | null {
    const { tool } = this.editor;
    return tool instanceof DrawTool ? { tool, of: this.#making } : null;
  }

  /** With any that is being dragged where it is now. */
  get areas(): Area[] | undefined {
    const lifted = this.editor.lifted.filter(isPiece);
    return this.draft.value.areas?.map((area) => ({
      ...area,
      outline: lifted.find(({ id }) => id === area.id)?.outline ?? area.outline,
    }));
  }

  get hint(): string | undefined {
    return this.editor.tool || this.editor.selected ? this.#tool.hint : 'Click an area to change it, or drag a unit';
  }

  get cursor(): string | undefined {
    return this.#tool.cursor;
  }

  /** An area has no terrain to show. */
  get marks(): Mark[] {
    return this.#tool.marks?.filter(({ kind }) => kind !== 'lifted') ?? [];
  }

  get keys(): Keys {
    const { escape, ...others } = this.#tool.keys ?? {};
    return { ...others, p: () => this.draw(), escape: escape || (this.editor.tool && (() => this.editor.take(null))) };
  }

  /** Whether it must have the pointer before the units do. */
  isBusyAt(pointer: BoardPointer): boolean {
    return this.editor.tool !== null || this.#select.isOnHandle(pointer);
  }

  pointer(pointer: BoardPointer): boolean {
    this.editor.snap = this.terrain.snap;
    return this.#tool.pointer?.(pointer) ?? false;
  }

  missed({ type }: BoardPointer): void {
    this.#select.missed();
    if (type === 'down') this.editor.select(null);
  }

  draw(making = PLAIN): void {
    this.#making = making;
    this.editor.take(new DrawTool(this.editor, 'outline'));
  }

  /** For the keyboard, whose arrows take it from there. */
  placeInTheMiddle(): void {
    const { width, height } = this.#table;
    this.drawing?.tool.placeAlong(outlineOf({ width: width / 4, depth: height / 6 }, [...this.editor.centre, 0]));
  }

  get #tool(): Tool {
    return this.editor.tool ?? this.#select;
  }

  #save({ terrain = [], removed = [] }: TableChange): unknown {
    const before = this.draft.value;
    const kept = (before.areas ?? [])
      .filter(({ id }) => !removed.includes(id))
      .map((area) => ({ ...area, outline: terrain.find(({ id }) => id === area.id)?.outline ?? area.outline }));
    let after: Scenario = { ...before, areas: kept.length > 0 ? kept : undefined };
    for (const { id, outline, name } of terrain.filter((piece) => !kept.some((area) => area.id === piece.id))) {
      // Only a copy comes with a name, and it is one more outline of the same area.
      const original = kept.find((area) => area.name === name);
      after = original
        ? { ...after, areas: [...kept, { ...original, id, outline }] }
        : this.#making.make(after, { id, outline });
    }
    if (Math.max(after.areas?.length ?? 0, after.specialRules?.length ?? 0) > MOST_RULES) {
      app.trouble = `A scenario holds at most ${MOST_RULES} rules, and as many areas.`;
      return undefined;
    }
    if (after.specialRules !== before.specialRules) this.openRule = after.specialRules?.at(-1)?.id ?? null;
    return this.draft.change(after);
  }
}
