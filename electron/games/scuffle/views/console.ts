import { isReferee } from '#shared/game/viewer';
import { markersOf } from '#shared/scuffle/map/markers';
import type { ScuffleView } from '#shared/scuffle/views';
import { decidedEnding } from '../rules/gumption';
import { chancesOf } from '../rules/round';
import { recapOf, type KnownScuffle } from './history';
import { planOf } from './plan';
import { knownMarkers, lineUpOf } from './stage';

const CHANCES = {
  'tight-spot': chancesOf('tight-spot'),
  'evenly-matched': chancesOf('evenly-matched'),
  'high-ground': chancesOf('high-ground'),
};

/** What the console draws. */
export function consoleView(known: KnownScuffle): ScuffleView {
  const { state: scuffle } = known;
  return {
    scuffle,
    lineUp: lineUpOf(scuffle).map(({ id }) => id),
    plan: planOf(known),
    markers: isReferee(known.viewer) ? markersOf(scuffle) : knownMarkers(scuffle),
    chances: CHANCES,
    decided: decidedEnding(scuffle),
    recap: scuffle.ending === null ? null : recapOf(known),
  };
}
