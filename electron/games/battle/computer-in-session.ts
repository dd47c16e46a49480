import { randomInt } from 'node:crypto';
import type { ReadyStep } from '#shared/api/computer';
import { NO_SEATS, type Seats, type Suggestion } from '#shared/battle/computer';
import type { GameView } from '#shared/campaign/views';
import { nextBotTurn, type Bot, type BotTurn } from '../../bot/opponent';
import type * as RemoteBot from '../../bot/workers/remote-bot';
import type { Session } from '../../session/session';
import { battleInView, needBattle, openBattle } from './in-session';

const SUGGESTIONS = 3;

let remote: typeof RemoteBot | undefined;
const inWorker = async (): Promise<Bot> => (remote = await import('../../bot/workers/remote-bot'));

/** The computer in the open battle. It plans in the background, and acts when the console says that it is time. */
export class ComputerPlayer {
  #tickets = 0;
  /** The metadata changes with the seats and with every action but undo and redo, which change the position. */
  #planned: { ticket: number; metadata: object; position: string; turn: BotTurn } | null = null;

  constructor(
    private readonly session: Session,
    private readonly bot = inWorker,
  ) {}

  seat(seats: Seats): GameView {
    if (needBattle(this.session).state.tape) {
      throw new Error('The computer cannot play a tape-measure battle: it has no positions.');
    }
    return this.session.editOpenGame({ computer: seats });
  }

  async plan(): Promise<ReadyStep | null> {
    const game = openBattle(this.session);
    if (!game) return null;
    const asked = { ticket: ++this.#tickets, metadata: this.session.game.metadata, position: this.#position };
    // Its own chance has nothing to do with the game's seed, from which the dice to come could be worked out.
    const turn = await nextBotTurn(game, asked.metadata.computer ?? NO_SEATS, await this.bot(), randomInt(2 ** 31));
    if (!turn || asked.ticket !== this.#tickets) return null;
    this.#planned = { ...asked, turn };
    return { ticket: asked.ticket, side: turn.side };
  }

  /** Does nothing if the battle has moved on since the plan was made. */
  play(ticket: number): GameView {
    const { session } = this;
    const plan = this.#planned;
    if (plan?.ticket !== ticket || plan.metadata !== session.game.metadata || plan.position !== this.#position) {
      return session.view();
    }
    this.#planned = null;
    for (const { intent, why } of plan.turn.steps) {
      const [refusal] = session.act(intent, { is: 'computer', seat: plan.turn.side, why }).verdict.refusals;
      if (refusal) throw new Error(`The computer’s step was refused. ${refusal.text} Play this one for it.`);
    }
    return session.view();
  }

  async suggest(): Promise<Suggestion[]> {
    const { state } = needBattle(this.session);
    if (state.phase !== 'action' || state.result || state.tape) return [];
    return (await this.bot()).suggest(
      battleInView(this.session, { is: 'side', side: state.side }),
      state.side,
      SUGGESTIONS,
    );
  }

  rest(): void {
    remote?.stopIfIdle();
  }

  get #position(): string {
    const { cursor, pending } = needBattle(this.session).record;
    return JSON.stringify([cursor, pending]);
  }
}
