import type { HistoryLabels } from '#shared/history';
import type { Place, PreparedGame } from '#shared/plan/model';
import { Draft } from '../editing/draft.svelte';
import { ask } from '../shell/client';
import { withPlace } from './edits';

type Prepared<Kind> = Extract<PreparedGame, { kind: Kind }>['prepared'];

/** A place's game, for that game's own editor. Its undo is the plan's, as far as the steps are about this game. */
export async function draftAt<Kind extends PreparedGame['kind']>(
  id: string,
  kind: Kind,
): Promise<Draft<Prepared<Kind>>> {
  const view = await ask('plan.open', {});
  const placeIn = (places: Place[] = []) => places.find((place) => place.id === id);
  const preparedIn = (places?: Place[]): Prepared<Kind> => {
    const game = placeIn(places)?.game;
    if (game?.kind !== kind) throw new Error('That place no longer holds this game.');
    return game.prepared as Prepared<Kind>;
  };
  const plan = view?.plan;
  if (!plan) throw new Error('The plan cannot be opened.');
  const label = `Edit the game at ${placeIn(plan.places)?.name ?? ''}`.slice(0, 200);
  const own = ({ undo, redo }: HistoryLabels) => ({
    undo: undo === label ? undo : null,
    redo: redo === label ? redo : null,
  });
  return new Draft(preparedIn(plan.places), own(view.labels), {
    async save(prepared, merge) {
      const changed = withPlace(plan, id, { game: { kind, prepared } as PreparedGame });
      return own((await ask('plan.save', { plan: changed, label, merge })).labels);
    },
    async travel(direction) {
      const after = await ask('plan.travel', { direction });
      return { value: preparedIn(after.plan?.places), history: own(after.labels) };
    },
  });
}
