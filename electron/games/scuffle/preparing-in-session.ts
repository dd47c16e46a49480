// What New scuffle edits: the prepared scuffles, the list of opponents and new heroes. One undo serves all three.
import type { Reply, Request } from '#shared/api/requests';
import type { ScuffleShelf } from '#shared/campaign/views';
import { labelsOf, latestOf, stamp, type Direction, type History } from '#shared/history';
import { isSame } from '#shared/same';
import type { PreparedScene } from '#shared/scuffle/model';
import { historyOf } from '../../campaign/histories';
import { readOpponents, travelInOpponents } from '../../library/opponents';
import { bringPictures } from '../../library/pictures';
import type { Session } from '../../session/session';
import { newId } from '../../storage/layout';
import type { Store } from '../../storage/store';
import { EXAMPLE_SCENE } from './content/example';

const historiesOf = ({ campaign }: Session, opponents: History) => ({
  prepared: historyOf(campaign?.saved, 'prepared'),
  home: historyOf(campaign?.saved, 'home'),
  opponents,
});

const preparedIn = ({ campaign }: Session) => campaign?.saved.prepared ?? [];

export async function shelfOf(session: Session, store: Store): Promise<ScuffleShelf> {
  const { opponents, history } = await readOpponents(store);
  const histories = historiesOf(session, history);
  const labelFor = (direction: Direction): string | null => {
    const name = latestOf(histories, direction);
    return name ? labelsOf(histories[name])[direction] : null;
  };
  const labels = { undo: labelFor('undo'), redo: labelFor('redo') };
  return { party: session.party, opponents, prepared: preparedIn(session), example: EXAMPLE_SCENE, labels };
}

function labelOf(before: PreparedScene | undefined, after: PreparedScene | null): string {
  if (!before) return `Prepare a ${after?.mode ?? 'scuffle'}`;
  if (!after) return `Take a ${before.mode} off Prepared`;
  if (before.mode !== after.mode) return `Make it a ${after.mode}`;
  for (const [list, one] of [
    ['opponents', 'an opponent'],
    ['threats', 'a threat'],
    ['goals', 'a goal'],
    ['characters', 'a character'],
  ] as const) {
    const more = after[list].length - before[list].length;
    if (!isSame(before[list], after[list])) return `${more > 0 ? 'Add' : more < 0 ? 'Remove' : 'Change'} ${one}`;
  }
  if (!isSame([before.map, before.markers], [after.map, after.markers])) return 'Change the map';
  if (before.title !== after.title) return `Name the ${after.mode}`;
  return before.note === after.note ? 'Change the staging' : 'Change the note';
}

export function prepareScuffle(session: Session, store: Store, { id, scene, visit }: Request<'scuffle.prepare'>): void {
  const campaign = session.needCampaign();
  const { prepared } = campaign.saved;
  const place = prepared.findIndex((each) => each.id === id);
  const kept = scene ? [{ id: id ?? newId(), scene }] : [];
  campaign.edit(
    'prepared',
    { prepared: place < 0 ? [...kept, ...prepared] : prepared.toSpliced(place, 1, ...kept) },
    { label: labelOf(prepared[place]?.scene, scene), merge: visit, at: stamp() },
  );
  bringPictures(store, campaign.saved.id, scene);
}

export async function travelInPreparing(
  session: Session,
  store: Store,
  direction: Direction,
): Promise<Reply<'scuffle.travel'>> {
  const before = preparedIn(session);
  const name = latestOf(historiesOf(session, (await readOpponents(store)).history), direction);
  if (name === 'opponents') await travelInOpponents(store, direction);
  else if (name) session.campaign?.travel(name, direction);
  const after = preparedIn(session);
  const differs = ({ id }: { id: string }): boolean =>
    !isSame(
      before.find((each) => each.id === id),
      after.find((each) => each.id === id),
    );
  return { shelf: await shelfOf(session, store), changed: [...after, ...before].find(differs)?.id ?? null };
}
