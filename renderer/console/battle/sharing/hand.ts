import type { Hand } from '#shared/api/overlay';
import { ask, latestOnly } from '../../shell/client';
import { declaredAttack, type BattleGame } from '../battle-game';
import { commandOf } from '../tools/move-tool.svelte';
import type { Toolbox } from '../tools/toolbox.svelte';

/** The TV gets about 28 positions a second, which leaves a small machine time for the console's own frames. */
const PAUSE_MS = 35;

/** What the referee is trying out. The gavel is for corrections, so the TV never follows it. */
export function handOf(game: BattleGame, { move, select, name }: Toolbox): Hand | null {
  if (game.past || game.now.unseen || name !== 'select') return null;
  const { draft } = move;
  const intent = game.objection?.intent;
  const attack = intent?.do === 'submit' && intent.command.do === 'attack' ? intent.command : null;
  const unit = draft?.unit ?? attack?.primary ?? (declaredAttack(game) ? null : select.selected);
  if (unit === null) return null;
  return {
    turn: game.now.view.battle.turn,
    unit,
    draft: draft && { from: draft.from, waypoints: draft.waypoints, command: commandOf(draft) },
    attack,
  };
}

let told = 'null';
let latest: Hand | null = null;

const send = latestOnly(async (hand: Hand | null) => {
  await Promise.all([ask('overlay.hand', { hand }), new Promise((done) => setTimeout(done, PAUSE_MS))]);
});

/** With `afresh`, it is sent even if it is the same, as the main process may hold one from before a reload. */
export function tellHand(hand: Hand | null, afresh = false): void {
  latest = hand;
  // A new turn empties the hand in the same update, and what it held until then is not to be sent.
  queueMicrotask(() => {
    const content = JSON.stringify(latest);
    if (afresh || content !== told) send(latest);
    told = content;
  });
}
