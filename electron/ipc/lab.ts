import type { LAB_REQUESTS } from '#shared/api/lab';
import type { Handlers } from '#shared/api/requests';
import { numbersOf } from '#shared/battle/rule-numbers';
import type { Lab } from '../lab/lab';
import type { Services } from '../services';

export function labHandlers({ session, store }: Services): Handlers<typeof LAB_REQUESTS> {
  let loading: Promise<Lab> | undefined;
  const lab = (): Promise<Lab> => (loading ??= import('../lab/lab').then(({ Lab }) => new Lab(session, store)));
  return {
    'lab.open': async () => (await lab()).view(),
    'lab.subject': async ({ reference }) => (await (await lab()).subject(reference)).view,
    'lab.run': async (request) => (await lab()).start(request),
    'lab.balance': async (request) => (await lab()).start(request),
    'lab.progress': async () => (await lab()).run.progress,
    'lab.cancel': async () => (await lab()).cancel(),
    'lab.apply': async ({ change }) => (await lab()).apply(change),
    'lab.undo': async () => (await lab()).undo(),
    'lab.export': async () => (await lab()).export(),
    'lab.games': async ({ variant }) => (await lab()).run.gamesOf(variant),
    'lab.replay': async ({ variant, index }) => (await lab()).openReplay(variant, index),
    'lab.look': async ({ step }) => (await lab()).look(step),
    'lab.close-replay': async () => (await lab()).closeReplay(),
    'lab.leave': () => session.view(),
    'lab.matchups': async ({ attackers, targets, support, house = {} }) =>
      (await import('../lab/matchups')).matchupsOf(attackers, targets, support, numbersOf({ options: house })),
  };
}
