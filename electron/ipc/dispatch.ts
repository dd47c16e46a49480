import { z } from 'zod';
import type { RequestEntry } from '#shared/api/request';
import { REQUESTS, type Handlers, type RequestName } from '#shared/api/requests';
import type { Actor } from '#shared/game/actor';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { pauseWorkers } from '../bot/workers/pause';

/** With `isBlocked`, the sender stands still until it hears, which only an `immediate` request may ask for. */
export type Dispatch = (actor: Actor, name: unknown, request: unknown, isBlocked?: boolean) => Promise<Result<unknown>>;

const isRequestName = (name: unknown): name is RequestName => typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** Gives what every transport calls. It applies the request's row of the table, and turns any failure into a result. */
export function dispatcher(
  handlers: Handlers,
  onError?: (name: RequestName, error: unknown) => void,
  onHandled?: () => void,
): Dispatch {
  let previous: Promise<unknown> = Promise.resolve();

  async function handle(actor: Actor, name: RequestName, request: unknown): Promise<Result<unknown>> {
    try {
      const handler = handlers[name] as (parsed: unknown, actor: Actor) => unknown;
      return ok(await handler(REQUESTS[name].schema.parse(request), actor));
    } catch (error) {
      onError?.(name, error);
      return fail(error instanceof z.ZodError ? `That cannot be used: ${describeIssues(error)}.` : messageOf(error));
    } finally {
      onHandled?.();
    }
  }

  return async (actor, name, request, isBlocked = false) => {
    if (!isRequestName(name)) return fail('The app has no such request.');
    const { senders, queue }: RequestEntry = REQUESTS[name];
    if (!senders.includes(actor.is))
      return fail(`Only ${senders.includes('referee') ? 'the referee' : 'a player'} may ask for that.`);
    if (isBlocked && queue !== 'immediate') return fail('That request cannot be answered at once.');
    if (queue === 'play' || queue === 'immediate') pauseWorkers();
    if (queue === 'immediate') return handle(actor, name, request);
    const reply = previous.then(() => handle(actor, name, request));
    if (queue !== 'background') previous = reply;
    return reply;
  };
}
