import { z } from 'zod';
import { REQUESTS, type Handlers, type RequestName } from '#shared/ipc';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { takeRightOfWay } from '../simulation/threads/right-of-way';

/** The requests of play itself, during which the lab stands still. */
const AT_THE_TABLE = /^(game|battle|overlay|replay)\./;

export type Dispatch = (name: unknown, request: unknown) => Promise<Result<unknown>>;

const isRequestName = (name: unknown): name is RequestName => typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** Parses a message, hands it to its handler, and turns any failure into a result. */
export async function dispatch(
  handlers: Handlers,
  name: unknown,
  request: unknown,
  onError?: (error: unknown) => void,
): Promise<Result<unknown>> {
  if (!isRequestName(name)) return fail('The app has no such request.');
  if (AT_THE_TABLE.test(name)) takeRightOfWay();
  try {
    const handle = handlers[name] as (parsed: unknown) => unknown;
    return ok(await handle(REQUESTS[name].parse(request)));
  } catch (error) {
    onError?.(error);
    return fail(error instanceof z.ZodError ? `That cannot be used: ${describeIssues(error)}.` : messageOf(error));
  }
}
