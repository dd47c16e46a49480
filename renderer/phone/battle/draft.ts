// What a player has in hand, and what a tap on the board makes of it.
import type { Profile, Wall } from '#shared/battle/model';
import type { SideCommand, SideTrial, SideView } from '#shared/battle/side-play';
import { hasToken } from '#shared/battle/terms';
import { figureIn, type Figure } from '#shared/battle/views';
import { centreOf, consecutive, normalDegrees, type Point, type Pose } from '#shared/geometry/points';
import { gapBetween } from '#shared/geometry/segments';

export type Draft =
  | { is: 'nothing' }
  /** Any figure that is being looked at, a last-seen marker too. */
  | { is: 'unit'; unit: string }
  /** The next tap changes the last stop, or with `goesOn` adds one. */
  | { is: 'move'; unit: string; from: Pose; stops: Pose[]; goesOn: boolean }
  | { is: 'attack'; primary: string; support: string[]; target: string }
  | { is: 'ruler'; ends: Point[] }
  /** An order that needs only to be confirmed. */
  | { is: 'plain'; command: Extract<SideCommand, { do: 'pass' | 'clear-yellow' | 'set-door' }> };

export type DraftOf<Kind extends Draft['is']> = Extract<Draft, { is: Kind }>;

export const NOTHING: Draft = { is: 'nothing' };

export const figureOrMarker = ({ shown }: SideView, id: string | undefined): Figure | undefined =>
  figureIn(shown, id) ?? shown.scene.fog?.markers.find(({ figure }) => figure.id === id)?.figure;

export const profileIn = ({ troops, troopOf }: SideView, id: string): Profile | undefined => troops[troopOf[id] ?? -1];

export const standingIn = ({ shown }: SideView): Figure[] =>
  shown.scene.figures.filter(({ status }) => status === 'on-table');

export const ownIn = (view: SideView): Figure[] => standingIn(view).filter(({ side }) => side === view.own);

/** The side's own unit with that id, if orders can be tried with it. */
export function inHand(view: SideView, id: string): Figure | undefined {
  const isSettled = view.shown.result !== null || view.ready.includes(view.own);
  return isSettled ? undefined : ownIn(view).find((figure) => figure.id === id);
}

export const moveOf = ({ id, at }: Figure, stops: Pose[]): Draft => ({
  is: 'move',
  unit: id,
  from: at,
  stops,
  goesOn: false,
});

export function turned(draft: DraftOf<'move'>, degrees: number): Draft {
  const [x, y, heading] = draft.stops.at(-1) ?? draft.from;
  return { ...draft, stops: [...draft.stops.slice(0, -1), [x, y, normalDegrees(heading + degrees)]], goesOn: false };
}

/** A closed door that the side may open, and that lies straight across a move. */
export function doorAcross({ doors, shown }: SideView, { from, stops }: DraftOf<'move'>): Wall | undefined {
  const legs = consecutive([from, ...stops].map(centreOf));
  return shown.scene.table.walls.find(
    ({ id, door, points }) =>
      door === 'closed' &&
      doors.includes(id) &&
      consecutive(points).some((stretch) => legs.some((leg) => gapBetween(leg, stretch) === 0)),
  );
}

export const withSupporter = (draft: DraftOf<'attack'>, id: string): Draft => ({
  ...draft,
  support: draft.support.includes(id) ? draft.support.filter((other) => other !== id) : [...draft.support, id],
});

export function afterPicking(view: SideView, draft: Draft, figure: Figure): Draft {
  const isStanding = standingIn(view).includes(figure);
  const isTarget = isStanding && figure.side !== view.own && view.shown.phase !== 'set-up';
  if (draft.is === 'attack' && isStanding && figure.id !== draft.primary)
    return isTarget ? { ...draft, target: figure.id } : withSupporter(draft, figure.id);
  if ('unit' in draft && isTarget && inHand(view, draft.unit))
    return { is: 'attack', primary: draft.unit, support: [], target: figure.id };
  return draft.is === 'unit' && draft.unit === figure.id ? NOTHING : { is: 'unit', unit: figure.id };
}

export function afterTapping(view: SideView, draft: Draft, at: Point, figure?: Figure): Draft {
  if (draft.is === 'ruler')
    return { ...draft, ends: [...(draft.ends.length === 1 ? draft.ends : []), figure ? centreOf(figure.at) : at] };
  const mover = 'unit' in draft ? inHand(view, draft.unit) : undefined;
  // A marker blocks nothing, so a unit may be sent to where it lies.
  if (figure && (!mover || standingIn(view).includes(figure))) return afterPicking(view, draft, figure);
  if (!mover) return draft.is === 'attack' ? draft : NOTHING;
  if (draft.is !== 'move') return moveOf(mover, [[...at, mover.at[2]]]);
  const before = draft.goesOn ? draft.stops : draft.stops.slice(0, -1);
  return moveOf(mover, [...before, [...at, (draft.stops.at(-1) ?? mover.at)[2]]]);
}

function isDone(view: SideView, command: DraftOf<'plain'>['command']): boolean {
  if (command.do === 'clear-yellow') return !ownIn(view).some(({ yellow }) => yellow);
  if (command.do === 'pass') return false;
  return view.shown.scene.table.walls.some(({ id, door }) => id === command.wall && (door === 'open') === command.open);
}

/** What is left of a draft once the battle has changed. An order that was tried while waiting is kept if it can be. */
export function surviving(view: SideView, draft: Draft): Draft {
  const isFree = (id: string): boolean => {
    const figure = inHand(view, id);
    return figure !== undefined && !hasToken(figure);
  };
  switch (draft.is) {
    case 'unit':
      return figureOrMarker(view, draft.unit) ? draft : NOTHING;
    case 'move':
      return inHand(view, draft.unit)?.at.join() === draft.from.join() ? draft : NOTHING;
    case 'attack': {
      const isInSight = standingIn(view).some(({ id }) => id === draft.target);
      return isInSight && isFree(draft.primary) ? { ...draft, support: draft.support.filter(isFree) } : NOTHING;
    }
    case 'plain':
      return view.mayAct && !isDone(view, draft.command) ? draft : NOTHING;
    default:
      return draft;
  }
}

/** What the laptop has to be asked about a draft. */
export function trialOf(view: SideView, draft: Draft): SideTrial | null {
  switch (draft.is) {
    case 'unit':
      return inHand(view, draft.unit) ? { try: 'unit', unit: draft.unit } : null;
    case 'move':
      return { try: 'move', unit: draft.unit, stops: draft.stops };
    case 'attack':
      return { try: 'attack', primary: draft.primary, support: draft.support, target: draft.target };
    case 'ruler': {
      const [from, to] = draft.ends;
      return from && to ? { try: 'sight', from, to } : null;
    }
    default:
      return null;
  }
}
