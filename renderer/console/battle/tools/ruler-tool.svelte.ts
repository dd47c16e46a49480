import { shadowsFrom } from '#shared/battle/terrain/shadows';
import { figureIn, type SightLine } from '#shared/battle/views';
import { centreOf, distance, type Point } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Tool } from '../../../board/tools/tool';
import { ask, latestOnly } from '../../shell/client';
import { onTableIn, type BattleGame } from '../battle-game';
import { rulerMark } from '../../../board/order-marks';
import { sightMarks } from '../../../board/sight-marks';

const CLICK_CM = 0.5;

type State = { is: 'idle' } | { is: 'stretching' | 'laid'; from: Point; to: Point };

/** The free ruler, and with `seeing` the sight tool. Either end snaps to the centre of a unit. */
export class RulerTool implements Tool {
  readonly cursor = 'crosshair';
  #state = $state.raw<State>({ is: 'idle' });
  #lines = $state.raw<SightLine[]>([]);

  constructor(
    private readonly game: BattleGame,
    private readonly seeing: boolean,
  ) {}

  /** A click with the sight tool has both ends in one spot, however the mouse shook. */
  get ends(): { from: Point; to: Point } | null {
    if (this.#state.is === 'idle') return null;
    const { from, to } = this.#state;
    return { from, to: this.seeing && distance(from, to) <= CLICK_CM ? from : to };
  }

  get marks(): Mark[] {
    if (this.#state.is === 'idle') return [];
    const { from, to } = this.#state;
    if (!this.seeing) return [rulerMark(from, to)];
    const [only, ...others] = this.#lines;
    const field = distance(from, to) <= CLICK_CM ? [this.#fieldOfView(from)] : [];
    if (only && others.length === 0 && field.length === 0)
      return sightMarks(only, 'normal', `Clear, ${shownLength(distance(only.from, only.to))}`);
    return [...field, ...this.#lines.flatMap((line) => sightMarks(line, 'thin'))];
  }

  #fieldOfView(from: Point): Mark {
    return { kind: 'sight', from, shadows: shadowsFrom(this.game.shown.view.scene.table, from) };
  }

  /** What it reads, in words. */
  get reading(): string {
    if (this.#state.is === 'idle') return '';
    const length = shownLength(distance(this.#state.from, this.#state.to));
    const [only, ...others] = this.#lines;
    if (!this.seeing || !only) return length;
    if (others.length > 0)
      return `${this.#lines.filter(({ blocked }) => !blocked).length} of ${this.#lines.length} units in sight`;
    return only.blocked ? `${only.blocked.name} blocks sight` : `Clear, ${length}`;
  }

  pointer({ type, at, figure }: BoardPointer): boolean {
    const pose = figureIn(this.game.shown.view, figure)?.at;
    const point = pose ? centreOf(pose) : at;
    const state = this.#state;
    if (type === 'down') this.#state = { is: 'stretching', from: point, to: point };
    else if (state.is !== 'stretching') return false;
    else this.#state = type === 'move' ? { ...state, to: point } : { ...state, is: 'laid' };
    if (this.seeing) this.#look(this.#state);
    return true;
  }

  clear(): void {
    this.#state = { is: 'idle' };
    this.#lines = [];
  }

  /** A line with no length looks at every unit. */
  readonly #look = latestOnly(async ({ from, to }: { from: Point; to: Point }) => {
    const everyone = onTableIn(this.game.shown.view).map(({ at }) => centreOf(at));
    const ends = distance(from, to) > CLICK_CM ? [to] : everyone.filter((end) => distance(end, from) > 0);
    this.#lines = await ask('battle.sight', { from, to: ends });
  });
}
