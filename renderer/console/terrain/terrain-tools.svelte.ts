import { featuresOf } from '#shared/battle/terrain/features';
import type { Mark } from '../../board/marks';
import { Dispatcher } from '../../board/tools/dispatcher';
import type { Keys, Tool } from '../../board/tools/tool';
import { DrawTool, type Drawing } from './tools/draw-tool.svelte';
import { SelectTool } from './tools/select-tool.svelte';
import { SightTool } from './tools/sight-tool.svelte';
import { liftedMark, TerrainEditor, type TableOwner } from './terrain-editor.svelte';

/** The tools for terrain. It is also the last tool in their stack, with the keys that pick the others. */
export class TerrainTools implements Tool {
  readonly editor: TerrainEditor;
  readonly select: SelectTool;
  readonly dispatcher: Dispatcher = new Dispatcher(() => [this.editor.tool ?? this.select, this]);

  constructor(owner: TableOwner) {
    this.editor = new TerrainEditor(owner);
    this.select = new SelectTool(this.editor);
  }

  get marks(): Mark[] {
    const { lifted } = this.editor;
    return lifted.length > 0 ? [liftedMark(lifted)] : [];
  }

  get keys(): Keys {
    const { editor } = this;
    return {
      v: () => editor.take(null),
      p: () => this.toggle('outline'),
      w: () => this.toggle('wall'),
      d: () => this.toggle('door'),
      l: () => this.toggle('sight'),
      s: () => void (editor.snap = !editor.snap),
      m: () => void (editor.mirror = !editor.mirror),
      n: () => this.#selectNext(),
      escape: editor.tool && (() => editor.take(null)),
    };
  }

  #selectNext(): void {
    const { table, selected } = this.editor;
    const ids = featuresOf(table).map(({ id }) => id);
    this.editor.select(ids[(ids.indexOf(selected?.id ?? '') + 1) % ids.length] ?? null);
  }

  toggle(name: Drawing | 'sight'): void {
    const { editor } = this;
    if (editor.tool?.name === name) editor.take(null);
    else editor.take(name === 'sight' ? new SightTool(editor) : new DrawTool(editor, name));
  }
}
