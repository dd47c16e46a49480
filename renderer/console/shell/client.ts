import type { Status } from '#shared/campaign/views';
import type { AtOnceName, ConsoleBridge, Replies, Request, RequestName } from '#shared/ipc';
import { fromText, unpackWalls } from '#shared/packed-walls';
import type { Result } from '#shared/result';

export const bridge = (window as unknown as { referee: ConsoleBridge }).referee;

/** The steps of play. Their replies are large, and hold nothing that JSON would lose. */
const STEPS = new Set<RequestName>(['game.act', 'computer.play']);

let latestStep: Promise<unknown> = Promise.resolve();

async function askForStep<Name extends RequestName>(name: Name, request: Request<Name>): Promise<unknown> {
  const text = bridge.requestText(name, request);
  latestStep = text.catch(() => undefined);
  return fromText(await text);
}

/** "Saving" arrives just ahead of the step's reply. It is held for the reply, which its own frame would otherwise delay. */
export function onStatus(listen: (status: Status) => void): void {
  bridge.onStatus((status) => void latestStep.then(() => listen(status)));
}

/** Asks the main process. A failure rejects with its message, which the console shows unless it is caught. */
export async function ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Replies[Name]> {
  // Svelte's proxies cannot cross to another process.
  const plain = JSON.parse(JSON.stringify(request)) as Request<Name>;
  const reply = STEPS.has(name)
    ? ((await askForStep(name, plain)) as Result<Replies[Name]>)
    : unpackWalls(await bridge.request(name, plain));
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}

/**
 * Has the answer in the frame that asks. During a drag Chromium puts frames before messages, so on a busy machine an
 * answer that is awaited can lie unread for several of them. A failure gives null, and the console shows it.
 */
export function askAtOnce<Name extends AtOnceName>(name: Name, request: Request<Name>): Replies[Name] | null {
  const reply = JSON.parse(bridge.requestAtOnce(name, JSON.stringify(request))) as Result<Replies[Name]>;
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
