import type { Handlers } from '#shared/ipc';
import type { JOURNAL_REQUESTS } from '#shared/requests/journal';
import type { Desk } from '../desk/desk';
import { tableOf } from '../desk/views';
import { likenessOf } from '../journal/likeness';
import { lastNight } from '../journal/recap';
import { forkAt, lineNear, tableAt } from '../journal/replay';
import { reportOf } from '../journal/report';
import { readGame, saveGame, type SavedGame } from '../saves/games';
import { newId } from '../saves/layout';
import { askWhereToSave, writeChosenFile } from './dialogs';

export function journalHandlers(desk: Desk): Pick<Handlers, keyof typeof JOURNAL_REQUESTS> {
  const { store } = desk;
  async function read(id: string): Promise<SavedGame> {
    const game = await readGame(store, desk.needCampaign().saved.id, id);
    if (!game.ok) throw new Error(game.error);
    return game.value;
  }
  return {
    async 'journal.edit'({ id, changes }) {
      const game = await read(id);
      saveGame(store, { ...game, heading: { ...game.heading, ...changes } });
      return desk.home();
    },
    'journal.note'({ id, text }) {
      const campaign = desk.needCampaign();
      const { notes, party } = campaign.saved;
      const all =
        id === null ? [...notes, { id: newId(), at: new Date().toISOString(), mission: party.mission, text }] : notes;
      campaign.update({
        notes: all.map((note) => (note.id === id ? { ...note, text } : note)).filter((note) => note.text.trim() !== ''),
      });
      return desk.home();
    },
    'journal.next-time'({ text }) {
      desk.needCampaign().update({ nextTime: text });
      return null;
    },
    'journal.likeness': ({ id }) =>
      read(id).then(
        ({ playable }) => likenessOf(playable),
        () => null,
      ),
    async 'journal.recap'({ shown }) {
      const { saved } = desk.needCampaign();
      desk.present(shown ? await lastNight(store, saved) : desk.titleCard);
      return null;
    },
    'journal.reveal'() {
      const { game } = desk;
      game.heading = {
        ...game.heading,
        unseen: false,
        mission: desk.party.mission,
        playedAt: new Date().toISOString(),
      };
      saveGame(store, game);
      return desk.show();
    },
    'replay.look'({ step: near, by, onTv }) {
      const { playable, heading } = desk.game;
      const line = lineNear(playable, near, by);
      const step = line?.step ?? 0;
      if (onTv && !heading.unseen) desk.present(tableOf(desk.game, tableAt(playable, step, heading.title)));
      return { step, line, game: desk.view(step) };
    },
    'replay.open': ({ id }) => desk.openGame(id, { onlyToLook: true }),
    'replay.end': () => desk.takeUp(desk.game),
    'replay.fork'({ step, carries }) {
      const { id, playable, heading } = desk.game;
      const title = `${heading.title.replace(/, again$/, '').slice(0, 190)}, again`;
      return desk.startGame(title, forkAt(playable, step, carries), { forkOf: id, unseen: heading.unseen });
    },
    'report.gather': async ({ id, secrets }) =>
      reportOf(store.root, desk.needCampaign().saved.name, await read(id), secrets),
    async 'report.save'({ name, html }) {
      const file = await askWhereToSave(name, 'Web page', 'html');
      if (file !== null) await writeChosenFile(file, html);
      return file;
    },
  };
}
