import { ATTACK_MS, KILL_MS } from '#shared/battle/shots';
import type { ActionShown, Figure } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { between, consecutive, distance, normalDegrees, TOLERANCE, type Pose } from '#shared/geometry/points';

const GLIDE_MS = 400;
const FADE_MS = 300;
export const BLAST_MS = 700;
export const WHOLE_ATTACK_MS = ATTACK_MS.dice + ATTACK_MS.shot + BLAST_MS;
/** A turn on the spot takes as long as a slide of this many centimetres for each degree. */
const CM_PER_DEGREE = 1 / 30;

/** A figure where it is drawn at this instant. */
export interface Placed {
  figure: Figure;
  at: Pose;
  opacity: number;
  /** How far through the explosion that destroys it, from 0 to 1. */
  blast?: number;
}

interface Tween {
  figure: Figure;
  path: readonly Pose[];
  start: number;
  glideMs: number;
  fade: 'in' | 'out' | 'blast' | null;
}

/** The shorter way round, from −180 to 180. */
const turnBetween = (from: Pose, to: Pose): number => normalDegrees(to[2] - from[2] + 180) - 180;
const effort = (from: Pose, to: Pose): number => distance(from, to) + Math.abs(turnBetween(from, to)) * CM_PER_DEGREE;
const eased = (share: number): number => share * share * (3 - 2 * share);
const isStanding = (figure: Figure): boolean => figure.status === 'on-table';

export const samePose = (a: Pose | undefined, b: Pose | undefined): boolean => !!a && !!b && effort(a, b) <= TOLERANCE;

/** The pose at a share, from 0 to 1, of the way along a path. */
export function poseAlong(path: readonly Pose[], share: number): Pose | undefined {
  const legs = consecutive(path);
  let left = share * legs.reduce((sum, leg) => sum + effort(...leg), 0);
  for (const [from, to] of legs) {
    const length = effort(from, to);
    if (left < length) return [...between(from, to, left / length), from[2] + (turnBetween(from, to) * left) / length];
    left -= length;
  }
  return path.at(-1);
}

const durationOf = ({ glideMs, fade }: Tween): number => glideMs + (fade === 'blast' ? KILL_MS : fade ? FADE_MS : 0);

function placeOn({ figure, path, start, glideMs, fade }: Tween, now: number): Placed {
  const share = glideMs === 0 ? 1 : clamp((now - start) / glideMs, 0, 1);
  const faded = clamp((now - start - glideMs) / FADE_MS, 0, 1);
  const opacity = fade === null ? 1 : fade === 'in' ? faded : 1 - faded;
  const at = poseAlong(path, eased(share)) ?? figure.at;
  return { figure, at, opacity, ...(fade === 'blast' && { blast: clamp((now - start) / KILL_MS, 0, 1) }) };
}

/** An attack is played when its dice fall, which need not change its key. */
const actionKeyOf = (action: ActionShown | null): string | undefined =>
  action?.kind === 'attack' ? `${action.key} ${String(action.damage)}` : action?.key;

/** Animates each change in the figures and the action. Times are in milliseconds. */
export class Motion {
  #onTable = new Map<string, Figure>();
  #tweens = new Map<string, Tween>();
  #actionKey: string | undefined;
  #attackStart = -Infinity;

  /** Shows a state at once, and ends any animation. */
  jump(figures: readonly Figure[], action: ActionShown | null): void {
    this.#tweens.clear();
    this.#attackStart = -Infinity;
    this.#remember(figures, action);
  }

  /** `struck` is whether an attack has just been rolled, and not brought back by an undo. */
  play(figures: readonly Figure[], action: ActionShown | null, now: number, struck = false): void {
    const fresh = actionKeyOf(action) === this.#actionKey ? null : action;
    if (actionKeyOf(action) !== this.#actionKey) this.#attackStart = struck ? now : -Infinity;

    const before = this.#onTable;
    this.#remember(figures, action);
    for (const figure of new Map([...before, ...this.#onTable]).values()) {
      const route = fresh?.kind === 'move' && fresh.figure === figure.id ? fresh.path : [];
      const tween = this.#tweenOf(figure, before.get(figure.id), route, now);
      const isKilled =
        tween?.fade === 'out' && figures.some(({ id, status }) => id === figure.id && status === 'destroyed');
      if (tween) this.#tweens.set(figure.id, isKilled ? { ...tween, fade: 'blast' } : tween);
    }
  }

  /** The figures that are at rest, those that are not, and how far through an attack is, from 0 to 1. */
  at(now: number): { still: Placed[]; moving: Placed[]; attack: number } {
    for (const [id, tween] of this.#tweens) if (now >= tween.start + durationOf(tween)) this.#tweens.delete(id);
    return {
      still: [...this.#onTable.values()]
        .filter(({ id }) => !this.#tweens.has(id))
        .map((figure) => ({ figure, at: figure.at, opacity: 1 })),
      moving: [...this.#tweens].map(([id, tween]) =>
        placeOn({ ...tween, figure: this.#onTable.get(id) ?? tween.figure }, now),
      ),
      attack: clamp((now - this.#attackStart) / WHOLE_ATTACK_MS, 0, 1),
    };
  }

  #remember(figures: readonly Figure[], action: ActionShown | null): void {
    this.#onTable = new Map(figures.filter(isStanding).map((figure) => [figure.id, figure]));
    this.#actionKey = actionKeyOf(action);
  }

  #tweenOf(figure: Figure, was: Figure | undefined, route: readonly Pose[], start: number): Tween | null {
    if (!was) return { figure, path: [figure.at], start, glideMs: 0, fade: 'in' };
    // An undo brings back an earlier move as the latest, and that one has been seen already.
    const follows = samePose(route[0], was.at);
    const glideMs = GLIDE_MS * (follows && route.length > 2 ? 1.5 : 1);
    if (!this.#onTable.has(figure.id)) {
      return { figure, path: follows ? route : [was.at], start, glideMs: follows ? glideMs : 0, fade: 'out' };
    }
    if (follows) return { figure, path: [...route, figure.at], start, glideMs, fade: null };
    if (samePose(was.at, figure.at)) return null;
    const underWay = this.#tweens.get(figure.id);
    return { figure, path: [underWay ? placeOn(underWay, start).at : was.at, figure.at], start, glideMs, fade: null };
  }
}
