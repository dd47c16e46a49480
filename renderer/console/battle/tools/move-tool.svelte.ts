import type { BattleCommand, Dragged } from '#shared/battle/commands';
import { figureIn, type MovePreview } from '#shared/battle/views';
import { distance, normalDegrees, type Point, type Pose } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';
import { hundredths } from '#shared/hundredths';
import type { BoardPointer } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import { beforePaint, cancelBeforePaint } from '../../../ui/frames';
import { TURN_DEGREES } from '../../editing/nudging';
import { ask, askAtOnce, latestOnly } from '../../shell/client';
import { holdingKeys } from '../../shell/keys.svelte';
import { isAttackRolled, type BattleGame } from '../battle-game';

/** A move by the rules, a placing in the deployment zone, or the referee's placing with no rules at all. */
export type Purpose = 'move' | 'deploy' | 'place';

export interface Draft {
  unit: string;
  purpose: Purpose;
  from: Pose;
  waypoints: Pose[];
  pose: Pose;
}

/** `grip` is from the pointer to the base's centre. A parked draft was refused, or is being nudged by keys. */
type State =
  | { is: 'idle' }
  | { is: 'pressed'; unmoved: Draft; at: Point }
  | { is: 'dragging'; draft: Draft; grip: Point }
  | { is: 'parked'; draft: Draft };

const DRAG_PIXELS = 6;
/** A unit dropped this near to where it stood was put back, or only clicked. */
const PUT_BACK_CM = 0.5;
const GRAB_CM = 2.5;
const MOST_WAYPOINTS = 50;

export function commandOf({ unit, purpose, waypoints, pose }: Draft): Dragged {
  if (purpose !== 'move') return { do: 'deploy', unit, at: pose };
  return { do: 'move', unit, path: waypoints.at(-1) === pose ? waypoints : [...waypoints, pose] };
}

/** Dragging or nudging a unit. The unit and whether its place is legal are drawn in the same frame. */
export class MoveTool implements Tool {
  #state: State = { is: 'idle' };
  /** Whatever reads the state depends on this, which changes when the state is published. */
  #version = $state.raw({});
  /** The draft's unit. It is kept apart so that the lists of forces are not updated at every step of a drag. */
  lifted = $state<string | null>(null);
  reach = $state.raw<Region | null>(null);
  preview = $state.raw<MovePreview | null>(null);
  /** The draft that `preview` answers. */
  #previewed: Draft | null = null;

  constructor(
    private readonly game: BattleGame,
    private readonly purpose: () => Purpose,
    /** Called for a press on a unit that did not become a drag. */
    private readonly onclick: (unit: string, pointer: BoardPointer) => void,
  ) {}

  get state(): State {
    this.#listen();
    return this.#state;
  }

  private set state(state: State) {
    this.#state = state;
    this.#changed();
  }

  get draft(): Draft | null {
    return 'draft' in this.state ? this.state.draft : null;
  }

  /** The draft, or what a press would become if it were dragged. A press counts only once its reach has come, so a click stays quick. */
  get likelyDraft(): Draft | null {
    return this.state.is === 'pressed' && this.reach ? this.state.unmoved : this.draft;
  }

  get cursor(): string | undefined {
    return this.state.is === 'dragging' ? 'grabbing' : undefined;
  }

  get keys(): Keys {
    if (!this.draft) return {};
    return {
      w: () => this.addWaypoint(),
      backspace: () => this.removeWaypoint(),
      q: () => this.turn(-TURN_DEGREES),
      e: () => this.turn(TURN_DEGREES),
      enter: () => this.confirm(),
      escape: () => this.cancel(),
    };
  }

  wants({ type }: BoardPointer): boolean {
    return type === 'down' || this.#state.is !== 'idle';
  }

  pointer(pointer: BoardPointer): boolean {
    if (pointer.type === 'down') return !this.game.past && this.#press(pointer);
    if (pointer.type === 'move') this.#follow(pointer);
    else if (pointer.type === 'up') this.#release(pointer);
    else if (pointer.type === 'menu') this.addWaypoint();
    else this.cancel();
    return false;
  }

  #press({ at, figure }: BoardPointer): boolean {
    const { draft } = this;
    if (draft && distance(at, draft.pose) < GRAB_CM) {
      this.state = { is: 'dragging', draft, grip: [draft.pose[0] - at[0], draft.pose[1] - at[1]] };
      return true;
    }
    this.cancel();
    const unmoved = figure === null ? null : this.#fresh(figure);
    if (!unmoved) return false;
    this.state = { is: 'pressed', unmoved, at };
    // Asked now, it is ready by the time that the drag begins.
    this.#askReach(unmoved);
    return true;
  }

  #follow({ at, scale }: BoardPointer): void {
    if (this.state.is === 'pressed' && distance(at, this.state.at) * scale >= DRAG_PIXELS) {
      const pressed = this.state;
      const draft = pressed.unmoved;
      if (draft.purpose === 'move' && isAttackRolled(this.game)) return;
      this.state = { is: 'dragging', draft, grip: [draft.from[0] - pressed.at[0], draft.from[1] - pressed.at[1]] };
    }
    if (this.state.is !== 'dragging') return;
    const { draft, grip } = this.state;
    this.#change({ pose: [hundredths(at[0] + grip[0]), hundredths(at[1] + grip[1]), draft.pose[2]] });
  }

  #release(pointer: BoardPointer): void {
    const { state } = this;
    if (state.is === 'pressed') {
      this.cancel();
      this.onclick(state.unmoved.unit, pointer);
    }
    if (state.is !== 'dragging') return;
    const { from, pose, waypoints } = state.draft;
    if (waypoints.length === 0 && distance(from, pose) < PUT_BACK_CM && from[2] === pose[2]) this.cancel();
    else void this.confirm();
  }

  /** Starts a move by keys, unless one is under way. Its ghost goes to `to`, or stays on the unit. */
  lift(unit: string, to?: Point): void {
    const fresh = this.draft ? null : this.#fresh(unit);
    if (!fresh) return;
    const draft: Draft = to ? { ...fresh, pose: [...to, fresh.from[2]] } : fresh;
    this.state = { is: 'parked', draft };
    this.#askReach(draft);
  }

  nudge(dx: number, dy: number): void {
    const pose = this.draft?.pose;
    if (pose) this.#change({ pose: [hundredths(pose[0] + dx), hundredths(pose[1] + dy), pose[2]] });
  }

  turn(degrees: number): void {
    const pose = this.draft?.pose;
    if (pose) this.#change({ pose: [pose[0], pose[1], normalDegrees(pose[2] + degrees)] }, true);
  }

  addWaypoint(): void {
    const { draft } = this;
    if (draft?.purpose !== 'move' || draft.waypoints.at(-1) === draft.pose) return;
    if (draft.waypoints.length < MOST_WAYPOINTS) this.#change({ waypoints: [...draft.waypoints, draft.pose] }, true);
  }

  removeWaypoint(): void {
    if (this.draft) this.#change({ waypoints: this.draft.waypoints.slice(0, -1) }, true);
  }

  /** Makes the move if the rules allow it, and otherwise leaves it parked with their reasons. */
  confirm(): Promise<void> {
    return holdingKeys(async () => {
      const { draft } = this;
      if (!draft) return;
      // The parked state is published only if it stays so, or "Make the move" would flash up at every drop.
      cancelBeforePaint(this.#publish);
      this.#state = { is: 'parked', draft };
      // A preview whose request failed is asked for again.
      if (!this.preview) this.#previewed = null;
      this.#judge(draft);
      try {
        if (draft.purpose === 'place')
          await this.make({ do: 'set-unit', unit: draft.unit, changes: { at: draft.pose } });
        else if (this.preview?.refusals.length === 0) await this.make(this.preview.command);
      } finally {
        this.#publish();
      }
    });
  }

  async make(command: BattleCommand, allow: readonly string[] = []): Promise<void> {
    await this.game.submit(command, allow);
    this.cancel();
  }

  cancel(): void {
    this.state = { is: 'idle' };
    this.reach = null;
  }

  /** The game has changed under the draft. It stands only if its unit has not moved or gone, and an action is still to be taken. */
  refresh(): void {
    const { draft } = this;
    const figure = figureIn(this.game.now.view, draft?.unit);
    if (!draft) return;
    const stands = figure?.status === 'on-table' && figure.at.join() === draft.from.join();
    if (stands && this.game.now.view.battle.phase === 'action') this.#change({}, true);
    else this.cancel();
  }

  #listen(): object {
    return this.#version;
  }

  /** During a drag, only the latest position is checked and shown, once a frame. */
  #changed(): void {
    if (this.#state.is === 'dragging') beforePaint(this.#publish);
    else this.#publish();
  }

  readonly #publish = (): void => {
    this.#version = {};
    const draft = 'draft' in this.#state ? this.#state.draft : null;
    this.lifted = draft?.unit ?? null;
    this.#judge(draft);
  };

  #judge(draft: Draft | null): void {
    if (draft === this.#previewed) return;
    this.#previewed = draft;
    const preview = draft && draft.purpose !== 'place' && askAtOnce('battle.preview', { command: commandOf(draft) });
    this.preview = preview || null;
  }

  #fresh(unit: string): Draft | null {
    const figure = figureIn(this.game.now.view, unit);
    if (figure?.status !== 'on-table') return null;
    this.game.objection = null;
    return { unit, purpose: this.purpose(), from: figure.at, waypoints: [], pose: figure.at };
  }

  /** Whether the unit that was picked up at that place is still held. */
  #isFrom(from: Pose): boolean {
    return (this.state.is === 'pressed' ? this.state.unmoved : this.draft)?.from === from;
  }

  #change(changes: Partial<Draft>, reachChanges = false): void {
    if (!('draft' in this.state)) return;
    const draft = { ...this.state.draft, ...changes };
    this.state = { ...this.state, draft };
    if (reachChanges) this.#askReach(draft);
  }

  readonly #askReach = latestOnly(async ({ unit, purpose, from, waypoints, pose }: Draft) => {
    if (purpose !== 'move') return;
    const reach = await ask('battle.reach', { unit, waypoints, degrees: pose[2] });
    if (this.#isFrom(from)) this.reach = reach;
  });
}
