import { factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { changedTable, isResized } from '#shared/battle/terrain/change';
import { featureIn, featuresOf, isPiece, kindOf, pointsOf, type Feature } from '#shared/battle/terrain/features';
import { isRoad, LOOK_NAMES } from '#shared/battle/terrain/kinds';
import { nextPlacing, placedByRed } from '#shared/battle/terrain/placing';
import type { TableChange } from '#shared/battle/terrain/schema';
import { distance, TOLERANCE, type Point } from '#shared/geometry/points';
import { shownSize } from '#shared/shown-lengths';
import { capitalise, count, list } from '#shared/words';

const MOST_NAMED = 3;

function called(features: readonly Feature[], article: 'a' | 'the'): string {
  if (features.length > MOST_NAMED) return `${features.length} pieces`;
  const one = (feature: Feature): string => {
    if (isPiece(feature) && feature.name) return feature.name;
    return article === 'a' && isPiece(feature) && ['rubble', 'water'].includes(feature.kind)
      ? feature.kind
      : `${article} ${kindOf(feature)}`;
  };
  return list(features.map(one));
}

function verbForChange(before: Feature, after: Feature): string {
  const [from, to] = [pointsOf(before), pointsOf(after)];
  if (from.length !== to.length) return 'Reshaped';
  const shifts = from.map(([x, y], index): Point => [(to[index]?.[0] ?? x) - x, (to[index]?.[1] ?? y) - y]);
  const [first = [0, 0]] = shifts;
  if (shifts.some((shift) => distance(shift, first) > 3 * TOLERANCE)) return 'Reshaped';
  return distance(first, [0, 0]) > TOLERANCE ? 'Moved' : 'Changed';
}

export function tableSentence(battle: Battle, change: TableChange): string {
  const { table } = battle;
  const after = changedTable(table, change);
  const gone = new Set(change.removed);
  const removed = featuresOf(table).filter(({ id }) => gone.has(id));
  const put = [...(change.terrain ?? []), ...(change.walls ?? [])];
  const added = put.filter(({ id }) => !featureIn(table, id));
  const altered = put.filter((feature) => !added.includes(feature));
  const [first] = altered;
  const was = first && featureIn(table, first.id);
  const placer = added.length === 1 && added.every((one) => isPiece(one) && !isRoad(one)) && nextPlacing(battle)?.side;
  return [
    isResized(table, after) && `The table is now ${shownSize(after.width, after.height, 2)}`,
    change.look && `The ground is now ${LOOK_NAMES[change.look].toLowerCase()}`,
    removed.length > 0 && (featuresOf(after).length === 0 ? 'Cleared the table' : `Removed ${called(removed, 'the')}`),
    added.length > 0 && capitalise(`${placer ? `${factionOf(battle, placer).name} ` : ''}placed ${called(added, 'a')}`),
    was && `${verbForChange(was, first)} ${called(altered, 'the')}`,
  ]
    .flatMap((part) => (part ? [`${part}.`] : []))
    .join(' ');
}

export const placingSentence = (battle: Battle, pieces: number | null): string =>
  pieces === null
    ? 'The terrain is placed freely.'
    : `The players place ${count(pieces, 'piece')}: ${factionOf(battle, 'red').name} ${placedByRed(pieces)}, then ${factionOf(battle, 'blue').name} ${pieces - placedByRed(pieces)}.`;
