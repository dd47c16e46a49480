import type { GameSummary } from '#shared/campaign/model';
import type { PartyView } from '#shared/campaign/views';
import type { Direction, Edit } from '#shared/history';
import { isSame } from '#shared/same';
import { edited, labelsIn, travelled, type HistoryName, type Edited } from '../campaign/histories';
import { Ledger } from '../campaign/ledger';
import { bringPictures } from '../library/pictures';
import { saveCampaign, type SavedCampaign } from '../storage/campaigns';
import { listGames, summaryOf, type GameList, type SavedGame } from '../storage/games';
import type { Store } from '../storage/store';

/** The campaign in use: its own file, and the ledger that this and its games make. */
export class OpenCampaign {
  ledger: Ledger;
  /** Hears of each change to its own file. */
  onUpdate: () => void = () => undefined;
  /** The list that opened the campaign. It serves the first home screen too, so that starting reads it only once. */
  #unshown: GameList | null = null;
  /** For each listing that is under way, the games that have changed since it began. */
  readonly #listings = new Set<GameSummary[]>();

  constructor(
    private readonly store: Store,
    public saved: SavedCampaign,
  ) {
    this.ledger = new Ledger(saved, []);
  }

  static async open(store: Store, saved: SavedCampaign): Promise<OpenCampaign> {
    const campaign = new OpenCampaign(store, saved);
    campaign.#unshown = await campaign.listGames();
    return campaign;
  }

  get party(): PartyView {
    const { saved } = this;
    const history = [...(saved.format1?.party.history ?? []), ...saved.ledger.party.flatMap(({ told }) => told ?? [])];
    return { ...this.ledger.party, history, labels: labelsIn(saved, 'home') };
  }

  /** Looks at the games' files afresh, and takes in whatever has changed in them. */
  async listGames(suspect?: ReadonlySet<string>): Promise<GameList> {
    const unshown = this.#unshown;
    this.#unshown = null;
    if (unshown && !suspect?.size) return unshown;
    const meanwhile: GameSummary[] = [];
    this.#listings.add(meanwhile);
    const list = await listGames(this.store, this.saved.id, suspect).finally(() => this.#listings.delete(meanwhile));
    const { games, unreadable } = this.ledger;
    const lastKnown = list.faults.flatMap(
      ({ id, known }) => games.get(id) ?? unreadable.find((game) => game.id === id) ?? known ?? [],
    );
    this.ledger = new Ledger(this.saved, [...list.games, ...meanwhile], lastKnown);
    return list;
  }

  /** Tells the ledger how a game stands, whenever it is read to be played or is saved. */
  track(game: SavedGame): void {
    const summary = summaryOf(game);
    this.#unshown = null;
    for (const meanwhile of this.#listings) meanwhile.push(summary);
    this.ledger.setGame(summary);
  }

  /** Keeps what an unreadable game did to the crew, before its file is replaced or given up. */
  keepEntriesOf(id: string): void {
    const game = this.ledger.unreadable.find((each) => each.id === id);
    if (!game?.carried?.length && !game?.format1?.party) return;
    const { ledger } = this.saved;
    this.update({ ledger: { ...ledger, leftOut: [...ledger.leftOut.filter((each) => each.id !== id), game] } });
  }

  /** For what has no undo. */
  update(changes: Partial<SavedCampaign>): void {
    const [was, saved] = [this.saved, { ...this.saved, ...changes }];
    if (isSame(saved, was)) return;
    this.saved = saved;
    saveCampaign(this.store, saved);
    if (saved.ledger !== was.ledger)
      this.ledger = new Ledger(saved, this.ledger.games.values(), this.ledger.unreadable);
    if (saved.plan !== was.plan) bringPictures(this.store, saved.id, saved.plan);
    if (saved.ledger.armies !== was.ledger.armies) bringPictures(this.store, saved.id, saved.ledger.armies);
    this.onUpdate();
  }

  edit<Name extends HistoryName>(name: Name, changes: Partial<Edited<Name>>, edit: Edit): void {
    this.update(edited(this.saved, name, changes, edit));
  }

  travel(name: HistoryName, direction: Direction): void {
    this.update(travelled(this.saved, name, direction));
  }
}
