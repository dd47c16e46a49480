// An order that is being tried out, as the console, the TV and a phone all draw it.
import type { MoveShown, RefusalShown } from '#shared/battle/move-shown';
import type { Figure, Scene } from '#shared/battle/views';
import { centreOf, distance, type Point } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';
import { shownLength } from '#shared/shown-lengths';
import type { Mark } from './marks';

/** A refusal at its spot on the table. Only the first is put into words. */
export function refusalMarks({ figures }: Scene, refusals: readonly RefusalShown[]): Mark[] {
  return refusals.flatMap(({ code, who, piece, at, title }, index): Mark[] => {
    const [one, other] = who.map((id) => figures.find((figure) => figure.id === id));
    const label = index === 0 ? title : undefined;
    if (!one) return [];
    if (!other || !['no-sight', 'out-of-range'].includes(code))
      return [{ kind: 'blocked', at: centreOf(one.at), label }];
    const line = {
      kind: 'line',
      from: centreOf(one.at),
      to: centreOf(other.at),
      tone: 'refuse',
      weight: 'normal',
    } as const;
    return [line, ...(piece ? [{ kind: 'piece', piece } as const] : []), { kind: 'blocked', at: at ?? line.to, label }];
  });
}

export const rulerMark = (from: Point, to: Point): Mark => ({
  kind: 'path',
  legs: [[from, to]],
  labels: [shownLength(distance(from, to))],
});

/** A unit that has been picked: where it can go, and whom it can attack. */
export function heldMarks(scene: Scene, figure: Figure, reach: Region | null, targets: string[] | null): Mark[] {
  const from = centreOf(figure.at);
  return [
    ...(reach ? [{ kind: 'area', region: reach } as const] : []),
    ...scene.figures
      .filter(({ id }) => targets?.includes(id))
      .map(({ at }): Mark => ({ kind: 'line', from, to: centreOf(at), tone: 'go', weight: 'thin' })),
    { kind: 'ring', figure: figure.id, tone: reach ? 'go' : 'plain' },
  ];
}

export function ghostMarks(figure: Figure, move: MoveShown, reach: Region | null): Mark[] {
  const { at, legs, lengths, seenBy, stop, leaves, refusals } = move;
  const [refusal] = refusals;
  const labels = lengths.map((length, leg) => shownLength(length - (lengths[leg - 1] ?? 0)));
  return [
    ...(reach ? [{ kind: 'area', region: reach } as const] : []),
    ...refusals.flatMap(({ piece }) => (piece ? [{ kind: 'piece', piece } as const] : [])),
    ...seenBy.map((id) => ({ kind: 'ring', figure: id, tone: 'plain', faint: true }) as const),
    ...(legs.length > 0 ? [{ kind: 'path', legs, labels } as const] : []),
    { kind: 'ring', figure: figure.id, tone: 'go' },
    ...(stop ? [{ kind: 'stop', at: stop } as const] : []),
    { kind: 'ghost', figure, at, tone: refusal ? 'refuse' : 'go', label: leaves ? 'Leaves the table' : refusal?.title },
  ];
}
