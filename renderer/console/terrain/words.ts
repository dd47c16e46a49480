import type { Piece, Wall } from '#shared/battle/model';
import { isPiece, sizeOf, type Feature } from '#shared/battle/terrain/features';
import { pathLength } from '#shared/geometry/points';
import { shownLength, shownSize } from '#shared/shown-lengths';
import { capitalise } from '#shared/words';

export function sizeWords(feature: Feature): string {
  if (!isPiece(feature)) return shownLength(pathLength(feature.points));
  const { width, height } = sizeOf(feature.outline);
  return shownSize(width, height);
}

/** The two properties that matter most: "Rough, screens". */
export function gist({ going, sight, raised, cover }: Pick<Piece, 'going' | 'sight' | 'raised' | 'cover'>): string {
  const words = [going !== 'open' && going, raised && 'raised', sight !== 'clear' && sight, cover && 'cover'];
  return capitalise(words.filter(Boolean).slice(0, 2).join(', ') || 'open');
}

const GOING: Record<Piece['going'], string> = {
  open: 'Units cross it freely.',
  rough: 'A unit can’t both enter and leave it in one move.',
  impassable: 'No base may cross it or stand on it.',
};

function sightWords({ sight, raised }: Piece): string {
  if (sight === 'clear') return 'It does not block sight.';
  if (sight === 'solid') return 'It stops any line of sight that touches it.';
  return `Units see into and out of it, but ${raised ? 'never across it' : 'across it only to or from raised ground'}.`;
}

const WALLS: Record<NonNullable<Wall['door']> | 'wall' | 'window', string> = {
  wall: 'Nothing moves or sees through it.',
  window: 'Units see and fire through it, but cannot pass.',
  closed: 'Nothing moves or sees through it until it is opened. Right-click it during the battle to open it.',
  open: 'Units move and see through it. Right-click it during the battle to close it.',
};

export function inPlay(feature: Feature): string {
  if (!isPiece(feature)) {
    if (!feature.door) return feature.window ? WALLS.window : WALLS.wall;
    return `${WALLS[feature.door]} The computer ${feature.locked ? 'never opens it' : 'opens it when it is in the way'}.`;
  }
  return [
    GOING[feature.going],
    sightWords(feature),
    feature.raised && feature.sight !== 'solid' && 'A unit on it sees over screens that are not raised.',
    feature.objective && 'A side holds it with a unit in it and no enemy.',
  ]
    .filter(Boolean)
    .join(' ');
}
