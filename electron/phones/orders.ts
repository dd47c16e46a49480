import { randomBytes } from 'node:crypto';
import { REFEREE, type Actor, type PlayerActor } from '#shared/game/actor';
import type { Intent } from '#shared/game/intent';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { LIMITS } from '#shared/phones/limits';
import type { SeatOrder } from '#shared/phones/messages';
import type { OrderReply } from '#shared/phones/views';
import { isSame } from '#shared/same';
import { faultsIn } from '../engine/answers';
import type { LoadedGame } from '../games/loaded-game';
import type { TrueOrder } from '../games/seating';
import { forbidding } from '../session/permission';
import type { Session } from '../session/session';
import { SECRET_VERDICT, verdictFor } from '../session/verdicts';
import type { PhonesMemory, WaitingOrder } from './memory';
import type { Position } from './position';

const STALE = invalidInput('stale', 'The game has moved on', 'Nothing was done. Look again, then give your order.');
const NOT_UNDERSTOOD = invalidInput(
  'senseless',
  'Not understood',
  'Nothing was done. Reload this page, then try again.',
);
const UNEXPLAINED = invalidInput('secret', 'Not allowed', 'Ask the referee.');
const TOO_MANY = invalidInput('too-many', 'Too much is waiting', 'Take something back, or wait for the referee.');

export const refused = (refusals: readonly Refusal[]): OrderReply => ({
  is: 'refused',
  refusals: refusals.map(({ code, title, text, waivable, at }) => ({ code, title, text, waivable, ...(at && { at }) })),
});

/** `order` is as the game's schema gives it, without whatever else the device put in. */
type Meant = (TrueOrder<unknown> & Pick<SeatOrder, 'order'>) | { refusals: Refusal[] };

function interpreted(position: Position, seat: string, given: unknown): Meant {
  const { success, data } = position.seating.orders.safeParse(given);
  if (!success) return { refusals: [NOT_UNDERSTOOD] };
  return { ...position.seating.interpret(position.of(seat).at, data), order: data as SeatOrder['order'] };
}

/** What the rules would say, with nothing done. */
function objectionsTo({ kind, game }: LoadedGame, intent: Intent<unknown>): Refusal[] {
  if (intent.do === 'answer') return faultsIn(game.underWay?.asked.map(({ ask }) => ask) ?? [], intent.answers);
  if (intent.do !== 'submit') return [];
  const refusals = kind.rules.check(game.state, kind.schemas.command.parse(intent.command));
  return refusals.filter(({ id, waivable }) => !waivable || !intent.waive?.includes(id));
}

/** Only decisions wait for the referee. Dice and cards never do. */
const isDecision = ({ game }: LoadedGame, intent: Intent<unknown>): boolean =>
  intent.do === 'answer' ? game.underWay?.open?.kind === 'choice' : intent.do !== 'chance';

/** The refusals as the seat may know them. */
function explained({ game: { loaded }, seating }: Position, seat: string, intent: Intent<unknown>): Refusal[] {
  const refusals = objectionsTo(loaded, intent);
  if (intent.do !== 'submit') return refusals;
  const truth = loaded.kind.verdict(loaded.game.state, loaded.kind.schemas.command.parse(intent.command));
  const told = verdictFor(seating.viewerOf(seat), loaded, intent, truth);
  return told === SECRET_VERDICT ? [UNEXPLAINED] : told.refusals;
}

/** Takes the players' orders to the session, at once or when the referee says. */
export class Orders {
  acts = 0;

  constructor(
    private readonly session: Session,
    private readonly memory: PhonesMemory,
    private readonly tell: (device: string, text: string) => void,
  ) {}

  get waiting(): readonly WaitingOrder[] {
    return this.memory.values.waiting;
  }

  give(position: Position, player: PlayerActor, { stamp, order: given, appeal }: SeatOrder): OrderReply {
    const { loaded } = position.game;
    const { sitting, stamp: current } = position.of(player.seat);
    if (stamp !== current) return refused([STALE]);
    const meant = interpreted(position, player.seat, given);
    if ('refusals' in meant) return refused(meant.refusals);
    const { intent, order, words, trueWords, isFavour = false, standsWhile } = meant;
    const forbidden = !isFavour && forbidding(player, loaded, intent);
    if (forbidden) return refused([forbidden]);

    const objections = objectionsTo(loaded, intent);
    if (objections.length > 0) {
      const refusals = (meant.foreseen ?? explained(position, player.seat, intent)).map((each) => ({
        ...each,
        waivable: each.waivable && intent.do === 'submit',
      }));
      if (!appeal || !refusals.every(({ waivable }) => waivable)) return refused(refusals);
    }
    const isHeld = this.memory.values.holdsOrders && isDecision(loaded, intent);
    if (!isHeld && !isFavour && objections.length === 0)
      return this.#carryOut(intent, player) ? { is: 'done' } : refused([UNEXPLAINED]);
    const against = objections.map(({ id, title }) => ({ id, title }));
    return this.#hold({
      device: player.device,
      sitting,
      stamp,
      order,
      words,
      trueWords,
      ...(intent.do === 'submit' && { command: intent.command }),
      isFavour,
      standsWhile,
      against,
    });
  }

  /** Allows or declines a waiting order. `player` is who gave it. */
  decide(position: Position, player: PlayerActor, waiting: WaitingOrder, allow: boolean): void {
    const { id, device, order, words, isFavour, against } = waiting;
    this.withdraw(device, id);
    const meant = interpreted(position, player.seat, order);
    if (!allow || 'refusals' in meant) {
      this.tell(device, `The referee said no: ${words}`);
      return;
    }
    const { intent } = meant;
    const waive = against.map((refusal) => refusal.id);
    const allowed = intent.do === 'submit' ? { ...intent, waive: [...(intent.waive ?? []), ...waive] } : intent;
    if (this.#carryOut(allowed, isFavour || waive.length > 0 ? REFEREE : player)) return;
    this.tell(device, `That could no longer be done: ${words}`);
    throw new Error('The rules no longer allow that order, so nothing was done.');
  }

  withdraw(device: string, id: string): void {
    this.#keep(this.waiting.filter((each) => each.device !== device || each.id !== id));
  }

  /** Drops those that the game has left behind. */
  dropStale(position: Position | null, seatOf: (device: string) => string | null): void {
    const stands = ({ device, sitting, stamp, order, standsWhile }: WaitingOrder): boolean => {
      const seat = seatOf(device);
      if (!position || seat === null || position.of(seat).sitting !== sitting) return false;
      if (standsWhile === undefined) return position.of(seat).stamp === stamp;
      const meant = interpreted(position, seat, order);
      return 'intent' in meant && meant.standsWhile === standsWhile;
    };
    const standing = this.waiting.filter(stands);
    for (const { device, words, isFavour } of this.waiting.filter((each) => !standing.includes(each)))
      if (!isFavour) this.tell(device, `The game moved on before the referee got to this: ${words}`);
    this.#keep(standing);
  }

  /** A device's next order takes the place of its last, but it may ask for several favours. */
  #hold(order: Omit<WaitingOrder, 'id'>): OrderReply {
    const earlier = this.waiting.find(
      ({ device, isFavour, words }) =>
        device === order.device && isFavour === order.isFavour && (!isFavour || words === order.words),
    );
    if (earlier && isSame(earlier.order, order.order)) return { is: 'waiting' };
    const others = this.waiting.filter((each) => each !== earlier);
    if (others.filter(({ device }) => device === order.device).length >= LIMITS.waitingOrders)
      return refused([TOO_MANY]);
    this.memory.change({ waiting: [...others, { ...order, id: randomBytes(8).toString('hex') }] });
    return { is: 'waiting' };
  }

  #keep(waiting: WaitingOrder[]): void {
    if (waiting.length < this.waiting.length) this.memory.change({ waiting });
  }

  #carryOut(intent: Intent<unknown>, actor: Actor): boolean {
    const isDone = this.session.act(intent, actor).verdict.refusals.length === 0;
    if (isDone) this.acts++;
    return isDone;
  }
}
