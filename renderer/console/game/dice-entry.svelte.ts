import { cardOf, faceOf, type Asked, type CardAsk, type DieAsk } from '#shared/game/asks';
import type { Card } from '#shared/cards';
import type { OpenGame } from './open-game.svelte';
import { typeCard, typeFace } from './typing';

/** One die or card that can be typed. `via` is `retype` when its command is already finished. */
export type Slot = { via: 'answer' | 'retype'; key: string } & (
  { kind: 'die'; asked: DieAsk; face: number | null } | { kind: 'card'; asked: CardAsk; card: Card | null }
);

const slotsOf = (asked: readonly Asked[], via: Slot['via']): Slot[] =>
  asked.flatMap(({ ask, answers }): Slot[] => {
    if (ask.kind === 'card') return [{ via, key: ask.key, kind: 'card', asked: ask, card: cardOf(answers, ask) }];
    if (ask.kind !== 'roll') return [];
    return ask.dice.map((die) => ({ via, key: die.key, kind: 'die', asked: die, face: faceOf(answers, die) }));
  });

const isFilled = (slot: Slot): boolean => (slot.kind === 'die' ? slot.face : slot.card) !== null;

/** Takes real dice and cards from the keyboard or the mouse: for the open ask, or in place of one already given. */
export class DiceEntry {
  // Both last only as long as the view that they were made for.
  #chosen = $state.raw<{ view: object; key: string } | null>(null);
  #typed = $state.raw<{ view: object; text: string } | null>(null);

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

  retype(slot: Slot | undefined): void {
    this.#chosen = slot ? { view: this.game.now, key: slot.key } : null;
    this.partial = '';
  }

  give(slot: Slot, value: number | Card): void {
    this.partial = '';
    void this.game.act({ do: slot.via, answers: { [slot.key]: typeof value === 'number' ? value : { card: value } } });
  }

  /** Has the app roll or draw: afresh, if something is being retyped. */
  byChance(): void {
    void this.game.act(this.retyping ? { do: 'again', key: this.retyping.key } : { do: 'chance' });
  }

  key(key: string): boolean {
    const { target, retyping, partial, given } = this;
    if (partial && (key === 'backspace' || key === 'escape')) this.partial = '';
    else if (key === 'escape' && retyping) this.retype(undefined);
    else if (key === 'backspace' && given.length > 0) {
      this.retype(given.at(retyping ? given.findIndex((slot) => slot.key === retyping.key) - 1 : -1));
    } else if (target && key === 'space') this.byChance();
    else return target !== undefined && this.#type(target, key);
    return true;
  }

  #type(slot: Slot, key: string): boolean {
    const typed = slot.kind === 'die' ? typeFace(slot.asked.die, this.partial, key) : typeCard(this.partial, key);
    if (typed && 'partial' in typed) this.partial = typed.partial;
    else if (typed) this.give(slot, typed.value);
    return typed !== null;
  }
}
