import { randomInt } from 'node:crypto';
import { NO_SEATS } from '#shared/battle/computer';
import type { Handlers } from '#shared/ipc';
import type { ComputerReplies } from '#shared/requests/computer';
import type { Desk } from '../desk/desk';
import { saveGame } from '../saves/games';
import { nextGo, type Go, type Mind } from '../simulation/opponent';

const SUGGESTIONS = 3;

const inWorker = (): Promise<Mind> => import('../simulation/thinker');

export function computerHandlers(desk: Desk, mind = inWorker): Pick<Handlers, keyof ComputerReplies> {
  let tickets = 0;
  /** The heading changes with the seats and with every action but undo and redo, which change the position. */
  let planned: { ticket: number; heading: object; position: string; go: Go } | null = null;

  function position(): string {
    const { cursor, pending } = desk.needBattle().record;
    return JSON.stringify([cursor, pending]);
  }

  return {
    'computer.seat'({ seats }) {
      if (desk.needBattle().state.tape)
        throw new Error('The computer cannot play a tape-measure battle: it has no positions.');
      const { game } = desk;
      game.heading = { ...game.heading, computer: seats };
      saveGame(desk.store, game);
      return desk.show();
    },
    async 'computer.plan'() {
      const game = desk.battle;
      if (!game) return null;
      const asked = { ticket: ++tickets, heading: desk.game.heading, position: position() };
      // Its own chance has nothing to do with the game's seed, from which the dice to come could be worked out.
      const go = await nextGo(game, asked.heading.computer ?? NO_SEATS, await mind(), randomInt(2 ** 31));
      if (!go || asked.ticket !== tickets) return null;
      planned = { ...asked, go };
      return { ticket: asked.ticket, side: go.side };
    },
    'computer.play'({ ticket }) {
      const plan = planned;
      if (plan?.ticket !== ticket || plan.heading !== desk.game.heading || plan.position !== position()) {
        return desk.view();
      }
      planned = null;
      for (const { intent, why } of plan.go.steps) {
        const [refusal] = desk.act(intent, { seat: plan.go.side, why }).verdict.refusals;
        if (refusal) throw new Error(`The computer’s step was refused. ${refusal.text} Play this one for it.`);
      }
      return desk.view();
    },
    async 'computer.suggest'() {
      const { state } = desk.needBattle();
      if (state.phase !== 'action' || state.result || state.tape) return [];
      return (await mind()).suggest(state, state.side, SUGGESTIONS);
    },
  };
}
