import type { Follows, LedgerEntry, RefereeEntry, StepEntry } from '#shared/campaign/ledger';
import type { Campaign, GameMetadata, GameSummary, Party } from '#shared/campaign/model';
import { beganOrder, playedOrder } from '#shared/campaign/order';
import type { CampaignContext } from '../games/kind';
import { hadLapsed } from './format-1/campaign';
import { openingOf } from './format-1/opening';
import { applyEntry, type CampaignState } from './state';

type Stored = Pick<Campaign, 'ledger' | 'format1'>;

/** Every entry that counts, oldest first, with the state after it. */
interface Worked {
  opening: CampaignState;
  lines: { entry: LedgerEntry; state: CampaignState }[];
  /** Whether two games share an entry, as when both sides of a conflict were kept. */
  hasCopies: boolean;
}

const playedEntries = ({ carried = [], cursor }: GameSummary): StepEntry[] =>
  carried.filter(({ step }) => step <= cursor);

const withoutFlags = (entry: StepEntry): StepEntry => ({
  ...entry,
  differences: entry.differences.filter(({ is }) => is !== 'flag-set'),
});

const highestIn = (game: GameSummary): number =>
  (game.carried ?? []).reduce(
    (most, { order }) => Math.max(most, order),
    Math.max(beganOrder(game), playedOrder(game)),
  );

/**
 * A campaign's differences, the referee's and the games', in their one order, and what they come to. It only reads:
 * each entry is saved once, in the file of whoever made it, so no two files ever have to change together.
 */
export class Ledger {
  readonly #games: Map<string, GameSummary>;
  readonly #countedForks = new Set<string>();
  #worked: Worked | null = null;
  #highest: number;

  /** `unreadable` is what was last known of the games whose files cannot be read now. */
  constructor(
    readonly stored: Stored,
    games: Iterable<GameSummary>,
    readonly unreadable: readonly GameSummary[] = [],
  ) {
    this.#games = new Map([...games].map((game) => [game.id, game]));
    for (const difference of stored.ledger.armies.flatMap(({ differences }) => differences)) {
      if (difference.is === 'fork-counted') this.#countedForks[difference.counted ? 'add' : 'delete'](difference.game);
    }
    const orders = [...this.#refereeEntries.map(({ order }) => order), ...this.#everyGame.map(highestIn)];
    this.#highest = orders.reduce((most, order) => Math.max(most, order), stored.ledger.highest);
  }

  get games(): ReadonlyMap<string, GameSummary> {
    return this.#games;
  }

  get state(): CampaignState {
    const { opening, lines } = this.#work();
    return lines.at(-1)?.state ?? opening;
  }

  stateBefore(order: number): CampaignState {
    const { opening, lines } = this.#work();
    return lines.findLast(({ entry }) => entry.order < order)?.state ?? opening;
  }

  get party(): Party {
    const { crew, heat, ladder, missions } = this.state;
    return { crew, heat, ladder, mission: missions[0].name };
  }

  contextOf(game: GameMetadata): CampaignContext {
    const missionBegan = this.state.missions[0].began;
    return {
      party: this.party,
      missionBegan,
      began: beganOrder(game),
      played: playedOrder(game),
      isCopy: game.forkOf !== null,
    };
  }

  /** Today's name for the mission that was under way at an order. Undefined if it ended before the ledger began. */
  missionAt(order: number): string | undefined {
    return this.state.missions.find(({ began }) => began <= order)?.name;
  }

  missionOf(game: GameMetadata): string {
    return this.missionAt(beganOrder(game)) ?? game.mission;
  }

  /** The order for a new entry. It follows the clock while it can, so that what two computers did to one campaign falls in a sensible order. */
  nextOrder(): number {
    return (this.#highest = Math.max(Date.now(), this.#highest + 1, this.state.missions[0].began + 1));
  }

  /** A game that was started from another counts only if the referee has said so. */
  counts({ id, forkOf }: GameSummary): boolean {
    return forkOf === null || this.#countedForks.has(id);
  }

  /** What the referee confirmed for the armies after a game, whether or not it counts now. */
  following(game: string): (RefereeEntry & { follows: Follows }) | undefined {
    return this.stored.ledger.armies.find(
      (entry): entry is RefereeEntry & { follows: Follows } => entry.follows?.game === game,
    );
  }

  /** Whether what was confirmed after a game still counts. The game's own ending decides, so an undo needs no second write. */
  holds(follows: Follows): boolean {
    const game = this.#games.get(follows.game);
    if (follows.takenBack) return false;
    // Losing a game's file must not cost the campaign its history too.
    return !game || (game.ending === follows.ending && this.counts(game) && !hadLapsed(follows, game));
  }

  /** Takes in a game as it now is. A step at the end of the ledger, or its undo, costs the same however long that is. */
  setGame(game: GameSummary): void {
    const was = this.#games.get(game.id);
    this.#games.set(game.id, game);
    this.#highest = Math.max(this.#highest, highestIn(game));
    if (!this.#worked) return;
    const { lines, hasCopies } = this.#worked;
    const [before, after] = [was ? playedEntries(was) : [], playedEntries(game)];
    const parting = before.findIndex((entry, index) => entry !== after[index]);
    const [gone, added] =
      parting < 0 ? [[], after.slice(before.length)] : [before.slice(parting), after.slice(parting)];
    const kept = lines.length - gone.length;
    const isAtEnd =
      gone.every((entry, index) => lines[kept + index]?.entry === entry) &&
      added.every(({ order }) => order > (lines[kept - 1]?.entry.order ?? -1));
    const changesOthers =
      was?.ending !== game.ending ||
      was.format1 !== game.format1 ||
      (game.place !== undefined && (was.discarded || game.discarded)) ||
      (game.format1 && Math.min(was.cursor, game.cursor) < game.format1.intact);
    if (!isAtEnd || hasCopies || changesOthers) this.#worked = null;
    else {
      lines.length = kept;
      for (const entry of added) lines.push({ entry, state: applyEntry(this.state, entry) });
    }
  }

  get #refereeEntries(): RefereeEntry[] {
    return [...this.stored.ledger.party, ...this.stored.ledger.armies, ...this.stored.ledger.plan];
  }

  get #everyGame(): GameSummary[] {
    const all = [...this.stored.ledger.leftOut, ...this.unreadable, ...this.#games.values()];
    return [...new Map(all.map((game) => [game.id, game])).values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** Whether a place's game was discarded with no outcome confirmed, so that the place is to be played afresh. */
  #isGivenUp({ id, place, discarded }: GameSummary): boolean {
    if (place === undefined || !discarded) return false;
    return !this.stored.ledger.plan.some(({ follows }) => follows?.game === id && this.holds(follows));
  }

  #work(): Worked {
    if (this.#worked) return this.#worked;
    const games = this.#everyGame;
    const steps = games.flatMap((game) =>
      playedEntries(game).map((entry) => (this.#isGivenUp(game) ? withoutFlags(entry) : entry)),
    );
    const distinct = new Map(steps.map((entry) => [`${entry.order} ${entry.step}`, entry]));
    const edits = this.#refereeEntries.filter(({ follows }) => !follows || this.holds(follows));
    const opening = openingOf(this.stored.format1, games);
    let state = opening;
    const lines = [...edits, ...distinct.values()]
      .sort((a, b) => a.order - b.order)
      .map((entry) => ({ entry, state: (state = applyEntry(state, entry)) }));
    return (this.#worked = { opening, lines, hasCopies: distinct.size < steps.length });
  }
}
