import { isDeepStrictEqual } from 'node:util';
import type { Party } from '#shared/campaign/model';
import type { PartyChange } from '#shared/campaign/party';
import type { PartyView } from '#shared/campaign/views';
import { scuffleKind } from '../games/scuffle/kind';
import { carriedOut, catchingUp, changeParty } from '../games/scuffle/party';
import { saveCampaign, type SavedCampaign } from '../storage/campaigns';
import { readGame, saveGame, type SavedGame } from '../storage/games';
import { bringPictures } from '../library/pictures';
import type { Store } from '../storage/store';

/**
 * The campaign in use. Its party follows one scuffle at a time, the holder, after every action. The holder's own file
 * is the truth, so a crash between the two files' writes loses nothing and counts nothing twice.
 */
export class OpenCampaign {
  /** The party before each change made at home, back to when a scuffle last had it. */
  #earlier: Party[] = [];
  /** The heroes who joined the crew by being made up in the holder. Undoing that takes them out again. */
  readonly #madeUp = new Set<string>();

  constructor(
    private readonly store: Store,
    public saved: SavedCampaign,
  ) {}

  static async open(store: Store, saved: SavedCampaign): Promise<OpenCampaign> {
    const campaign = new OpenCampaign(store, saved);
    const holder = saved.holder === null ? null : await readGame(store, saved.id, saved.holder);
    if (holder?.ok) campaign.follow(holder.value);
    return campaign;
  }

  get party(): PartyView {
    return { ...this.saved.party, canUndo: this.#earlier.length > 0 };
  }

  update(changes: Partial<SavedCampaign>): void {
    const saved = { ...this.saved, ...changes };
    if (isDeepStrictEqual(saved, this.saved)) return;
    this.saved = saved;
    saveCampaign(this.store, saved);
    bringPictures(this.store, saved.id, changes.armies);
  }

  changeParty(change: PartyChange): PartyView {
    const before = this.saved.party;
    this.update({ party: changeParty(before, change, new Date().toISOString()), holder: null });
    this.#earlier.push(before);
    return this.party;
  }

  undoParty(): PartyView {
    const party = this.#earlier.pop();
    if (party) this.update({ party, holder: null });
    return this.party;
  }

  /** Hands the party to a scuffle that is being played, which first catches up with it. */
  async lend(game: SavedGame): Promise<void> {
    const scuffle = game.loaded.as(scuffleKind)?.state;
    if (!scuffle || this.saved.holder === game.id) return;
    if (!scuffle.carries || scuffle.ending !== null) return;
    const command = catchingUp(scuffle, this.saved.party);
    if (command) {
      game.loaded.act({ do: 'submit', command });
      saveGame(this.store, game);
    }
    // The game must be on disk before it is named as the truth.
    await this.store.flush();
    this.#handTo(game.id);
  }

  follow(game: SavedGame): void {
    const scuffle = game.loaded.as(scuffleKind);
    if (!scuffle) return;
    const { state, timeline } = scuffle;
    // A catch-up that has been redone takes the party back, unless the party has changed again since.
    const hasCaughtUp = timeline.lastDecision?.entry.command.do === 'catch-up';
    if (hasCaughtUp && this.isLeftBehind(game) && !catchingUp(state, this.saved.party)) this.#handTo(game.id);
    if (game.id !== this.saved.holder) return;
    // Before its catch-up the scuffle knows nothing of what the crew did meanwhile, and must not wipe that out.
    if (timeline.next?.entry.command.do === 'catch-up') {
      this.update({ holder: null });
      return;
    }
    const { party } = this.saved;
    for (const hero of state.heroes) if (!party.crew.some((member) => member.id === hero.id)) this.#madeUp.add(hero.id);
    const crew = party.crew.filter(
      (member) => !this.#madeUp.has(member.id) || state.heroes.some((hero) => hero.id === member.id),
    );
    this.update({ party: carriedOut({ ...party, crew }, state) });
  }

  /** Whether the game is a scuffle back in play whose crew has since moved on without it. */
  isLeftBehind({ id, loaded }: SavedGame): boolean {
    const scuffle = loaded.as(scuffleKind)?.state;
    return id !== this.saved.holder && scuffle?.carries === true && scuffle.ending === null;
  }

  #handTo(holder: string): void {
    this.#earlier = [];
    this.#madeUp.clear();
    this.update({ holder });
  }
}
