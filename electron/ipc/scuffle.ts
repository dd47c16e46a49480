import type { Shelf } from '#shared/campaign/views';
import type { Handlers, RequestName } from '#shared/ipc';
import type { Scuffle } from '#shared/scuffle/model';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { list } from '#shared/words';
import type { Desk } from '../desk/desk';
import { Playable } from '../rules/playable';
import { EXAMPLE_HEROES, EXAMPLE_SCENE } from '../rules/scuffle/content/example';
import { scuffleKind } from '../rules/scuffle/kind';
import { startingScuffle } from '../rules/scuffle/start';
import { listGames } from '../saves/games';
import { newId } from '../saves/layout';
import { readOpponents, replaceOpponent } from '../saves/opponents';
import { addPicture } from '../saves/pictures';

const CHECKS = 'Single checks';
/** Checks this close together belong to one game night, and go in one log. */
const NIGHT_MS = 12 * 60 * 60 * 1000;

type Mine = Extract<RequestName, `${'scuffle' | 'party'}.${string}` | 'picture.add'>;

export function scuffleHandlers(desk: Desk): Pick<Handlers, Mine> {
  const { store } = desk;
  const start = (title: string, scuffle: Scuffle) => desk.startGame(title, Playable.start(scuffleKind, scuffle));
  const shelf = async (): Promise<Shelf> => ({
    party: desk.party,
    opponents: await readOpponents(store),
    prepared: desk.campaign?.saved.prepared ?? [],
    example: EXAMPLE_SCENE,
  });
  return {
    'party.change'({ change }) {
      desk.needCampaign().changeParty(change);
      return desk.party;
    },
    'party.undo'() {
      desk.campaign?.undoParty();
      return desk.party;
    },
    'picture.add': ({ webp }) => addPicture(store, desk.needCampaign().saved.id, Buffer.from(webp, 'base64')),
    'scuffle.shelf': shelf,
    'scuffle.keep-opponent': ({ sheet }) => replaceOpponent(store, sheet.name, sheet).then(shelf),
    'scuffle.forget-opponent': ({ name }) => replaceOpponent(store, name).then(shelf),
    'scuffle.prepare'({ id, scene }) {
      const campaign = desk.needCampaign();
      const { prepared } = campaign.saved;
      const place = prepared.findIndex((each) => each.id === id);
      const kept = scene ? [{ id: id ?? newId(), scene }] : [];
      campaign.update({ prepared: place < 0 ? [...kept, ...prepared] : prepared.toSpliced(place, 1, ...kept) });
      return shelf();
    },
    'scuffle.create'({ scene, heroes }) {
      const { party } = desk;
      // The title goes on the TV, so it names no hidden opponent.
      const seen = scene.opponents.filter(({ shown }) => shown !== 'hidden').map(({ name }) => name);
      const title = scene.title.trim() || list(seen.slice(0, 2)).slice(0, 200) || 'A scuffle';
      return start(
        title,
        startingScuffle(scene, { ...party, heroes: party.crew.filter(({ id }) => heroes.includes(id)) }),
      );
    },
    'scuffle.example'() {
      const example = startingScuffle(EXAMPLE_SCENE, { heroes: EXAMPLE_HEROES, heat: 0, ladder: desk.party.ladder });
      return start(EXAMPLE_SCENE.title, { ...example, carries: false });
    },
    async 'scuffle.checks'() {
      const { id, party } = desk.needCampaign().saved;
      const tonight = (await listGames(store, id)).games.find(
        ({ standing, mission, playedAt, forkOf, discarded }) =>
          forkOf === null &&
          !discarded &&
          standing.isChecks &&
          mission === party.mission &&
          Date.now() - Date.parse(playedAt) < NIGHT_MS,
      );
      if (tonight) return desk.openGame(tonight.id);
      return start(CHECKS, { ...startingScuffle(EMPTY_SCENE, { ...party, heroes: party.crew }), mode: 'checks' });
    },
  };
}
