import { DECK, type Card } from '#shared/cards';

/** The cards that are still to come, as a set: they are held in the order of a new pack, whatever was drawn when. */
export class SimDeck {
  private start: readonly Card[] | null = null;
  private left: Card[] | null = null;

  constructor(private readonly drawn: readonly Card[]) {}

  /** Takes out the card that lies at `cut`, from 0 to just under 1. An empty deck is reshuffled whole. */
  draw(cut: number): Card | undefined {
    this.start ??= DECK.filter((card) => !this.drawn.includes(card));
    this.left ??= this.start.slice();
    if (this.left.length === 0) this.left = DECK.slice();
    return this.left.splice(Math.floor(cut * this.left.length), 1)[0];
  }

  reset(): void {
    this.left = null;
  }
}
