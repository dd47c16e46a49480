import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isCovered, isHidden, numbersOnArrival, veiledOpponents } from '#shared/scuffle/map/cover';
import { newPlaces } from '#shared/scuffle/map/markers';
import type { Scuffle } from '#shared/scuffle/model';
import { hiding } from '#shared/scuffle/sheets';
import { visibleOpponents } from './cast';
import { emit, type Steps } from './steps';

export const checkHasMap = ({ map }: Scuffle): Refusal[] =>
  map ? [] : [invalidInput('bad-choice', 'No map', 'Choose a map first, under Backdrop and markers.')];

/** So that taking a map away does not show those who were lying in wait on it. */
export function* hideTheCovered(scuffle: Scuffle): Steps {
  for (const one of [...scuffle.opponents, ...scuffle.characters]) {
    if (isHidden(one) || !isCovered(scuffle, one.id)) continue;
    const change =
      'shown' in one
        ? ({ do: 'edit-opponent', who: one.id, changes: hiding(one) } as const)
        : ({ do: 'edit-character', who: one.id, changes: { hidden: true } } as const);
    yield* emit({ is: 'changed', change });
  }
}

/** Numbers those whom a change has uncovered, and gives a place to anyone in sight who has none. */
export function* setOut(before: Scuffle, changed: Scuffle): Steps<Scuffle> {
  let after = changed;
  const arriving = visibleOpponents(after).filter(({ id }) => isCovered(before, id));
  for (const numbered of numbersOnArrival(arriving, veiledOpponents(after)))
    after = yield* emit({ is: 'changed', change: { do: 'edit-opponent', ...numbered } });
  const markers = newPlaces(after);
  return markers.length > 0 ? yield* emit({ is: 'set-out', markers }) : after;
}
