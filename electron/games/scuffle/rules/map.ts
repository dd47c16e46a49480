import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isCovered } from '#shared/scuffle/map/cover';
import { newPlaces } from '#shared/scuffle/map/markers';
import type { Scuffle } from '#shared/scuffle/model';
import { hiding } from '#shared/scuffle/sheets';
import { emit, type Steps } from './steps';

export const checkHasMap = ({ map }: Scuffle): Refusal[] =>
  map ? [] : [invalidInput('bad-choice', 'No map', 'Choose a map first, under Backdrop and markers.')];

/** So that taking a map away does not show those who were lying in wait on it. */
export function* hideTheCovered(scuffle: Scuffle): Steps<void> {
  for (const opponent of scuffle.opponents.filter(({ id, shown }) => shown !== 'hidden' && isCovered(scuffle, id)))
    yield* emit({ is: 'changed', change: { do: 'edit-opponent', who: opponent.id, changes: hiding(opponent) } });
}

export function* setOut(scuffle: Scuffle): Steps<Scuffle> {
  const markers = newPlaces(scuffle);
  return markers.length > 0 ? yield* emit({ is: 'set-out', markers }) : scuffle;
}
