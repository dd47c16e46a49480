import { cardOf, faceOf, type Asked, type CardAsk, type DieAsk } from '#shared/game/asks';
import type { Card } from '#shared/cards';
import { holdingKeys } from '../shell/keys.svelte';
import type { OpenGame } from './open-game.svelte';
import { asTwoDice, typeCard, typeFace } from './typing';

/** One die or card that can be typed. `via` is `retype` when its command is already finished. */
export type Slot = { via: 'answer' | 'retype'; key: string } & (
  { kind: 'die'; asked: DieAsk; face: number | null } | { kind: 'card'; asked: CardAsk; card: Card | null }
);

/** Not Enter, which many press after every number. */
export const SPLIT_KEY = '/';

type DieSlot = Slot & { kind: 'die' };

/** Two digits that were taken as one face, and may have been meant for two dice. */
interface OtherReading {
  digits: string;
  faces: [number, number];
  keys: [string, string];
}

const slotsOf = (asked: readonly Asked[], via: Slot['via']): Slot[] =>
  asked.flatMap(({ ask, answers }): Slot[] => {
    if (ask.kind === 'card') return [{ via, key: ask.key, kind: 'card', asked: ask, card: cardOf(answers, ask) }];
    if (ask.kind !== 'roll') return [];
    return ask.dice.map((die) => ({ via, key: die.key, kind: 'die', asked: die, face: faceOf(answers, die) }));
  });

const isFilled = (slot: Slot): boolean => (slot.kind === 'die' ? slot.face : slot.card) !== null;

/** Takes real dice and cards from the keyboard or the mouse: for the open ask, or in place of one already given. */
export class DiceEntry {
  // Each lasts only as long as the view that it was made for.
  #chosen = $state.raw<{ view: object; key: string } | null>(null);
  #typed = $state.raw<{ view: object; text: string } | null>(null);
  #otherReading = $state.raw<(OtherReading & { view: object }) | null>(null);

  constructor(private readonly game: OpenGame) {}

  get #underWay(): Slot[] {
    return this.game.past ? [] : slotsOf(this.game.now.play.pending?.asked ?? [], 'answer');
  }

  /** What can still be retyped: the dice and card so far of the command under way, or else of the last one. */
  get given(): Slot[] {
    const current = this.#underWay.filter(isFilled);
    return current.length > 0 || this.game.past ? current : slotsOf(this.game.now.play.last, 'retype').filter(isFilled);
  }

  get retyping(): Slot | undefined {
    const chosen = this.#chosen;
    return chosen?.view === this.game.now ? this.given.find(({ key }) => key === chosen.key) : undefined;
  }

  /** The dice or the card that the game is waiting for, with those of the same ask that are in. */
  get open(): Slot[] {
    return this.game.past ? [] : slotsOf(this.game.now.play.pending?.asked.slice(-1) ?? [], 'answer');
  }

  /** Where the next key goes. */
  get target(): Slot | undefined {
    return this.retyping ?? this.open.find((slot) => !isFilled(slot));
  }

  get partial(): string {
    return this.#typed?.view === this.game.now ? this.#typed.text : '';
  }

  set partial(text: string) {
    this.#typed = { view: this.game.now, text };
  }

  get otherReading(): OtherReading | null {
    return this.#otherReading?.view === this.game.now && !this.retyping && !this.game.past ? this.#otherReading : null;
  }

  retype(slot: Slot | undefined): void {
    this.#chosen = slot ? { view: this.game.now, key: slot.key } : null;
    this.partial = '';
  }

  give(slot: Slot, value: number | Card): void {
    const { target, partial } = this;
    // A click on another die's face ends the number that was being typed.
    const typed = partial && target?.kind === 'die' && target.via === slot.via ? { [target.key]: Number(partial) } : {};
    this.partial = '';
    const answers = { ...typed, [slot.key]: typeof value === 'number' ? value : { card: value } };
    void this.game.act({ do: slot.via, answers });
  }

  /** Has the app roll or draw: afresh, if something is being retyped. */
  byChance(): void {
    const { retyping, target, partial } = this;
    if (retyping) void this.game.act({ do: 'again', key: retyping.key });
    else if (!partial || target?.kind !== 'die') void this.game.act({ do: 'chance' });
    else if (this.#dieAfter(target)) this.#giveThen(target, Number(partial), () => this.byChance());
    else this.give(target, Number(partial));
  }

  key(key: string): boolean {
    const { target, retyping, partial, given, otherReading } = this;
    if (partial && (key === 'backspace' || key === 'escape')) this.partial = '';
    else if (key === 'escape' && retyping) this.retype(undefined);
    else if (key === 'backspace' && given.length > 0) {
      this.retype(given.at(retyping ? given.findIndex((slot) => slot.key === retyping.key) - 1 : -1));
    } else if (target && key === 'space') this.byChance();
    else if (key === SPLIT_KEY && otherReading) {
      const { keys, faces } = otherReading;
      void this.game.act({ do: 'answer', answers: { [keys[0]]: faces[0], [keys[1]]: faces[1] } });
    } else return target !== undefined && this.#type(target, key);
    return true;
  }

  #type(slot: Slot, key: string): boolean {
    const typed = slot.kind === 'die' ? typeFace(slot.asked.die, this.partial, key) : typeCard(this.partial, key);
    if (typed && 'partial' in typed) this.partial = typed.partial;
    else if (typed && slot.kind === 'die' && this.partial && key !== 'enter') this.#giveTwoDigits(slot, key);
    else if (typed) this.give(slot, typed.value);
    return typed !== null;
  }

  /** They are two dice if this die has no such face. If it has, `SPLIT_KEY` still makes them two. */
  #giveTwoDigits(slot: DieSlot, second: string): void {
    const digits = this.partial + second;
    const next = this.#dieAfter(slot);
    const faces = next && asTwoDice(digits, next.asked.die);
    if (!faces) this.give(slot, Number(digits));
    else if (Number(digits) > slot.asked.die) this.#giveThen(slot, faces[0], () => this.key(second));
    else {
      this.#giveThen(slot, Number(digits), () => {
        this.#otherReading = { view: this.game.now, digits, faces, keys: [slot.key, next.key] };
      });
    }
  }

  /** The next die that the same roll is waiting for. */
  #dieAfter({ key }: DieSlot): DieSlot | undefined {
    if (this.retyping) return undefined;
    return this.open.find((slot): slot is DieSlot => slot.kind === 'die' && slot.face === null && slot.key !== key);
  }

  /** `next` comes before any key that is typed meanwhile. */
  #giveThen({ via, key }: DieSlot, face: number, next: () => unknown): void {
    this.partial = '';
    void holdingKeys(async () => (await this.game.act({ do: via, answers: { [key]: face } })) && next());
  }
}
