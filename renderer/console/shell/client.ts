import { tick } from 'svelte';
import type { ConsoleBridge } from '#shared/api/bridge';
import type { Reply, Request, RequestName } from '#shared/api/requests';
import type { Status } from '#shared/campaign/views';
import type { Result } from '#shared/result';
import { Decoder } from '#shared/wire';
import { holdBack, isDryRun } from './half-typed';

export const bridge = (window as unknown as { referee: ConsoleBridge }).referee;

const decoder = new Decoder();

/** Svelte's proxies cannot cross to another process. */
const plain = (request: unknown): unknown => JSON.parse(JSON.stringify(request));

/** Asks the main process. A failure rejects with its message, which the console shows unless it is caught. */
export async function ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
  if (isDryRun()) {
    holdBack(
      () => void ask('app.typing', { held: { name, request } }),
      () => void ask('app.typing', { held: null }),
    );
    // Nothing was done, so nothing that waits for the reply may be.
    return new Promise(() => undefined);
  }
  // Another reply may replace the decoder's tables before this one comes.
  const { held } = decoder;
  const text = await bridge.request(name, plain(request), [...held.keys()]);
  const reply = decoder.decode(text, held) as Result<Reply<Name>>;
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}

let latestStep: Promise<unknown> = Promise.resolve();

/** Asks for a step of play. "Saving" arrives just ahead of the reply, and is held back so that both share one frame. */
export function askForStep<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
  const reply = ask(name, request);
  latestStep = reply.catch(() => undefined);
  return reply;
}

/** Each hears a status before it is shown, so a step that it asks for shares the frame too. */
export const statusWatchers = new Set<(status: Status) => void>();

/** Each status reaches the page in its turn, however many were held back. */
export function onStatus(listen: (status: Status) => void): void {
  let shown = Promise.resolve();
  bridge.onStatus((status) => {
    for (const watch of statusWatchers) watch(status);
    const step = latestStep;
    const show = async (): Promise<void> => {
      await step;
      listen(status);
      await tick();
    };
    shown = shown.then(show, show);
  });
}

/**
 * Has the answer in the frame that asks. During a drag Chromium puts frames before messages, so on a busy machine an
 * answer that is awaited can lie unread for several of them. A failure gives null, and the console shows it.
 */
export function askAtOnce<Name extends RequestName>(name: Name, request: Request<Name>): Reply<Name> | null {
  const text = bridge.requestAtOnce(name, plain(request), [...decoder.held.keys()]);
  const reply = decoder.decode(text) as Result<Reply<Name>>;
  if (reply.ok) return reply.value;
  void Promise.reject(new Error(reply.error));
  return null;
}

/** For previews: keeps one question in flight, and of those that come meanwhile asks only the latest. */
export function latestOnly<Question>(answer: (question: Question) => Promise<void>): (question: Question) => void {
  let next: { question: Question } | null = null;
  let busy = false;
  const drain = async (): Promise<void> => {
    busy = true;
    try {
      while (next) {
        const { question } = next;
        next = null;
        await answer(question);
      }
    } finally {
      busy = false;
    }
  };
  return (question) => {
    next = { question };
    if (!busy) void drain();
  };
}
