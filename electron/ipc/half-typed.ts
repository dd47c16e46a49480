import type { Handlers } from '#shared/api/requests';
import { REFEREE } from '#shared/game/actor';
import type { Services } from '../services';
import { dispatcher } from './dispatch';

/** Before a console is told where it belongs, whatever the last one was typing is saved, as if its field had been left. */
export function finishingTyping(handlers: Handlers, { settings, session, recovery }: Services): Handlers {
  async function finish(): Promise<void> {
    const { typing } = settings.values;
    if (!typing) return;
    if (typing.campaign === (session.campaign?.saved.id ?? null)) {
      const done = await dispatcher(handlers)(REFEREE, typing.name, typing.request);
      if (!done.ok) recovery.tell(`What was being typed when the app stopped could not be kept. ${done.error}`);
    }
    settings.change({ typing: undefined });
  }
  return {
    ...handlers,
    'app.initialScreen': async (request, actor) => {
      await finish();
      return handlers['app.initialScreen'](request, actor);
    },
  };
}
