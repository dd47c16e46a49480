// Changes the crew and starts scuffles in the session.
import type { Request } from '#shared/api/requests';
import { beganOrder } from '#shared/campaign/order';
import type { PartyChange } from '#shared/campaign/party';
import type { GameView, PartyView } from '#shared/campaign/views';
import { stamp } from '#shared/history';
import { LONGEST_NAME } from '#shared/names';
import { castUnder } from '#shared/scuffle/flags';
import { groupsOf, seenAs } from '#shared/scuffle/groups';
import type { Scuffle } from '#shared/scuffle/model';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { list } from '#shared/words';
import type { Session } from '../../session/session';
import { LoadedGame } from '../loaded-game';
import { EXAMPLE_HEROES, EXAMPLE_SCENE } from './content/example';
import { scuffleKind } from './kind';
import { partyEdit } from './party';
import { visibleOpponents } from './rules/cast';
import { startingScuffle } from './rules/start';

const CHECKS = 'Single checks';
/** Checks this close together belong to one game night, and go in one log. */
const NIGHT_MS = 12 * 60 * 60 * 1000;

export function changeParty(session: Session, change: PartyChange): PartyView {
  const campaign = session.needCampaign();
  const { ledger, saved } = campaign;
  const { differences, text } = partyEdit(ledger.party, change);
  if (text) {
    const entry = { order: ledger.nextOrder(), differences, told: { at: new Date().toISOString(), text } };
    // A hero can be added on New scuffle, whose undo takes only stamped steps.
    const at = change.do === 'add-hero' ? stamp() : undefined;
    campaign.edit('home', { party: [...saved.ledger.party, entry] }, { label: text, at });
  }
  return campaign.party;
}

export function startScuffle(session: Session, { heroes, ...request }: Request<'scuffle.create'>): Promise<GameView> {
  const { party, state } = session.ledger;
  const scene = castUnder(request.scene, state.flags);
  const start = startingScuffle(scene, { ...party, heroes: party.crew.filter(({ id }) => heroes.includes(id)) });
  // The title goes on the TV, so it names no hidden opponent, and gives no true name.
  const seen = visibleOpponents(start);
  const names = groupsOf(seen.map((each) => ({ ...each, ...seenAs(each), alias: null }))).map(({ name }) => name);
  const title = scene.title.trim() || list(names.slice(0, 2)).slice(0, LONGEST_NAME) || `A ${scene.mode}`;
  return session.startGame(title, LoadedGame.start(scuffleKind, start));
}

export function startExample(session: Session, { practice = false }: Request<'scuffle.example'>): Promise<GameView> {
  const example = startingScuffle(EXAMPLE_SCENE, { heroes: EXAMPLE_HEROES, heat: 0, ladder: session.party.ladder });
  return session.startGame(EXAMPLE_SCENE.title, LoadedGame.start(scuffleKind, { ...example, carries: false }), {
    discarded: practice,
  });
}

/** A night's checks are saved with the first thing that is done in them. */
export async function openChecks(session: Session): Promise<GameView> {
  const { ledger } = session.needCampaign();
  const { party, state } = ledger;
  const [tonight] = [...ledger.games.values()]
    .filter(({ standing, forkOf, discarded }) => standing.isChecks && forkOf === null && !discarded)
    .filter((game) => beganOrder(game) >= state.missions[0].began)
    .filter(({ playedAt }) => Math.abs(Date.now() - Date.parse(playedAt)) < NIGHT_MS)
    .sort((a, b) => beganOrder(b) - beganOrder(a));
  if (tonight) return session.openGame(tonight.id);
  const checks: Scuffle = { ...startingScuffle(EMPTY_SCENE, { ...party, heroes: party.crew }), mode: 'checks' };
  return session.draftGame(CHECKS, LoadedGame.start(scuffleKind, checks));
}
