import type { Hand } from '#shared/api/overlay';
import { ask } from '../../shell/client';
import { declaredAttack, readyIn, type BattleGame } from '../battle-game';
import { commandOf } from '../tools/move-tool.svelte';
import type { Toolbox } from '../tools/toolbox.svelte';

/** The TV gets the position of every other frame, which leaves a small machine time for the console's own. */
const PAUSE_MS = 28;

/** What the referee is trying out. The gavel is for corrections, so the TV never follows it. */
export function handOf(game: BattleGame, { move, select, name }: Toolbox): Hand | null {
  if (game.past || game.now.unseen || name !== 'select') return null;
  const { draft } = move;
  const intent = game.objection?.intent;
  const attack = intent?.do === 'submit' && intent.command.do === 'attack' ? intent.command : null;
  // A press on a ready unit becomes a click or a drag. Both show it on the TV, which can so be ready for the drag.
  const pressed = readyIn(game.now.view).find(({ id }) => id === move.likelyDraft?.unit)?.id;
  const unit = draft?.unit ?? attack?.primary ?? (declaredAttack(game) ? null : (pressed ?? select.selected));
  if (unit === null) return null;
  return {
    turn: game.now.view.battle.turn,
    unit,
    draft: draft && { from: draft.from, waypoints: draft.waypoints, command: commandOf(draft) },
    attack,
  };
}

let sent: string | null = null;
let sentAt = -Infinity;
let latest: Hand | null = null;
let postponed: ReturnType<typeof setTimeout> | undefined;

/** It goes by the clock, as during a drag Chromium leaves timers and replies waiting for several frames. */
function send(): void {
  clearTimeout(postponed);
  const content = JSON.stringify(latest);
  if (content === sent) return;
  const wait = sentAt + PAUSE_MS - performance.now();
  // While the hand moves, the next frame comes before this timer, and with a later position.
  if (wait > 0) postponed = setTimeout(send, wait + PAUSE_MS / 2);
  else {
    [sent, sentAt] = [content, performance.now()];
    void ask('overlay.hand', { hand: latest });
  }
}

/** With `afresh`, it is sent even if it is the same, as the main process may hold one from before a reload. */
export function sendHand(hand: Hand | null, afresh = false): void {
  latest = hand;
  if (afresh) sent = null;
  // A new turn empties the hand in the same update, and what it held until then is not to be sent.
  queueMicrotask(send);
}
