import { withForce, withPlan } from '#shared/battle/scenario-edits';
import type { Scenario } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { footprint } from '#shared/geometry/bases';
import { centreOf, distance, normalPose, type Point, type Pose } from '#shared/geometry/points';
import { lengthAcross } from '#shared/battle/zones';
import { handleAt, handlesOf } from '../../../board/handles';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import type { Draft } from '../../editing/draft.svelte';
import { arrowKeys, degreesSwept, DRAG_PIXELS, TURN_DEGREES } from '../../editing/nudging';
import type { TerrainEditor } from '../../terrain/terrain-editor.svelte';
import type { TerrainTools } from '../../terrain/terrain-tools.svelte';
import { readyFigures, readyId } from '../scenario-scene';
import { isForUnits, type Tab } from '../tabs';
import { depthOf, SHALLOWEST_ZONE } from './plans';

type Hold = { what: 'unit' | 'knob'; figure: Figure } | { what: 'zone'; side: Side };
type State = { is: 'idle' } | { is: 'pressed' | 'dragging'; hold: Hold; from: Point; scenario: Scenario };

const ZONE_HIT_PIXELS = 8;
const RING_CM = 0.3;

const ringOf = ({ base, at }: Figure) => ('diameter' in base ? null : footprint(base, at, -RING_CM).core);

const withUnitAt = (scenario: Scenario, { side, id }: Figure, at: Pose): Scenario =>
  withForce(
    scenario,
    side,
    scenario.readyForces[side].map((unit, index) =>
      readyId(side, index) === id ? { ...unit, at: normalPose(at) } : unit,
    ),
  );

/** Drags and turns the ready units, and drags the inner edges of the zones. */
export class DeployTool implements Tool {
  #id = $state<string | null>(null);
  #state = $state.raw<State>({ is: 'idle' });
  #over = $state.raw<Hold | null>(null);
  /** None while terrain is being worked on. */
  readonly selected = $derived.by(() =>
    this.editor.tool || this.editor.selected ? undefined : this.#figure(this.#id),
  );

  constructor(
    private readonly draft: Draft<Scenario>,
    private readonly terrain: TerrainTools,
    private readonly tab: () => Tab,
    /** Whether an area is being drawn or reshaped there. */
    private readonly isAreaAt: (pointer: BoardPointer) => boolean,
  ) {}

  private get editor(): TerrainEditor {
    return this.terrain.editor;
  }

  get hint(): string | undefined {
    if (this.selected) return 'Arrows move it, and Q and E turn it';
    if (this.editor.selected || !isForUnits(this.tab())) return undefined;
    return this.tab() === 'deployment' ? 'Drag a unit, or a zone’s dashed line' : 'Drag a unit to move it';
  }

  get cursor(): string | undefined {
    const over = this.#state.is === 'idle' ? this.#over : this.#state.hold;
    if (over?.what !== 'zone') return this.#state.is === 'dragging' ? 'grabbing' : over ? 'grab' : undefined;
    const { edge } = this.draft.value.rules.sides[over.side].zone;
    return edge === 'north' || edge === 'south' ? 'ns-resize' : 'ew-resize';
  }

  get marks(): Mark[] {
    const { selected } = this;
    if (!selected) return [];
    const points = ringOf(selected);
    return [
      points
        ? { kind: 'outline', points, closed: true, tone: 'go', grips: 'turn' }
        : { kind: 'ring', figure: selected.id, tone: 'go' },
    ];
  }

  get keys(): Keys {
    if (this.#state.is === 'dragging') return { escape: () => this.#letGo() };
    if (!this.selected) return {};
    return {
      ...arrowKeys((by) => this.shift(by, 0)),
      q: () => this.shift([0, 0], -TURN_DEGREES),
      e: () => this.shift([0, 0], TURN_DEGREES),
      delete: () => this.remove(),
      backspace: () => this.remove(),
      escape: () => this.select(null),
    };
  }

  select(id: string | null): void {
    if (id) this.editor.select(null);
    this.#id = id;
  }

  shift([dx, dy]: Point, degrees: number): void {
    const { selected, draft, editor } = this;
    if (!selected) return;
    const [x, y, heading] = selected.at;
    draft.change(
      withUnitAt(draft.value, selected, [...editor.within([x + dx, y + dy]), heading + degrees]),
      editor.keyPress,
    );
  }

  remove(): void {
    const { selected, draft } = this;
    if (!selected) return;
    const { side, id } = selected;
    this.#id = null;
    draft.change(
      withForce(
        draft.value,
        side,
        draft.value.readyForces[side].filter((_, index) => readyId(side, index) !== id),
      ),
    );
  }

  /** Follows the pointer, and says whether it holds something or is on something that it can take. */
  wants(pointer: BoardPointer): boolean {
    if (this.#state.is !== 'idle') return true;
    this.#over = this.terrain.select.isOnHandle(pointer) || this.isAreaAt(pointer) ? null : this.#holdAt(pointer);
    return this.#over !== null;
  }

  missed({ type }: BoardPointer): void {
    this.#over = null;
    if (type === 'down') this.#id = null;
  }

  pointer({ type, at, scale }: BoardPointer): boolean {
    const { draft } = this;
    const state = this.#state;
    if (state.is === 'idle') {
      const hold = this.#over;
      if (hold && 'figure' in hold && (type === 'down' || type === 'menu')) this.select(hold.figure.id);
      if (hold && type === 'down') this.#state = { is: 'pressed', hold, from: at, scenario: draft.value };
    } else if (type === 'move') {
      if (state.is === 'pressed' && distance(state.from, at) * scale < DRAG_PIXELS) return true;
      this.#state = { ...state, is: 'dragging' };
      draft.preview(this.#draggedTo(state, at));
    } else {
      if (type === 'up' && state.is === 'dragging') draft.change(draft.value);
      this.#letGo();
    }
    return true;
  }

  #figure(id: string | null): Figure | undefined {
    return id === null ? undefined : readyFigures(this.draft.value).find((figure) => figure.id === id);
  }

  #holdAt({ at, scale, figure: id }: BoardPointer): Hold | null {
    const { selected } = this;
    const ring = selected && ringOf(selected);
    const knobs = ring ? handlesOf(ring, true, scale).filter(({ is }) => is === 'turn') : [];
    if (selected && handleAt(knobs, at, scale)) return { what: 'knob', figure: selected };
    const figure = this.#figure(id);
    if (figure) return { what: 'unit', figure };
    const { table, rules } = this.draft.value;
    const side = SIDES.find((each) => {
      const { edge, depth } = rules.sides[each].zone;
      return Math.abs(depthOf(table, edge, at) - depth) * scale <= ZONE_HIT_PIXELS;
    });
    return side && this.tab() === 'deployment' ? { what: 'zone', side } : null;
  }

  #draggedTo({ hold, from, scenario }: Exclude<State, { is: 'idle' }>, at: Point): Scenario {
    const { editor } = this;
    if (hold.what === 'zone') {
      const { edge } = scenario.rules.sides[hold.side].zone;
      const depth = clamp(
        editor.rounded(depthOf(scenario.table, edge, at)),
        SHALLOWEST_ZONE,
        lengthAcross(scenario.table, edge),
      );
      return withPlan(scenario, hold.side, { zone: { edge, depth } });
    }
    const { figure } = hold;
    const [x, y, heading] = figure.at;
    if (hold.what === 'knob')
      return withUnitAt(scenario, figure, [x, y, heading + degreesSwept(centreOf(figure.at), from, at, editor.snap)]);
    return withUnitAt(scenario, figure, [...editor.snapped([x + at[0] - from[0], y + at[1] - from[1]]), heading]);
  }

  #letGo(): void {
    this.draft.abandon();
    this.#state = { is: 'idle' };
  }
}
