import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { sessionOn, webp } from '../../electron/session/testing/club';
import { battleKind } from '../../electron/games/battle/kind';
import { LoadedGame } from '../../electron/games/loaded-game';
import { exportCampaign } from '../../electron/storage/archive/export';
import { listCampaigns } from '../../electron/storage/campaigns';
import { Store } from '../../electron/storage/store';
import { usualBattle } from '../bench/games/battles';
import { nextAction } from '../bench/games/player';
import { digest, digestOfGame, holdingsIn } from './holdings';
import { randomFrom } from './random';
import { GAMES } from '../../electron/games/registry';

/** Said before anything of a step can reach the disk, and again once the app calls it saved. */
export type Word = { doing: string; leadsTo: string[] } | { saved: true; point?: [campaign: string, id: number] };

const say = (word: Word) => writeSync(1, `${JSON.stringify(word)}\n`);

const MOST_GAMES = 4;
const MOST_CAMPAIGNS = 3;

/** Referees at random, and as fast as the disk allows. A named point is named with the digest of what it must hold. */
export async function playUntilKilled(folder: string, seed: number) {
  const random = randomFrom(seed);
  const { store, session, ask, keep } = await sessionOn(new Store(folder, GAMES));
  const holdings = await holdingsIn(store);
  const home = (await listCampaigns(store)).campaigns.find(({ name }) => name === 'Torture').id;
  const mine = () => holdings.get(home);
  const others = () => [...holdings].filter(([id]) => id !== home).map(([, holding]) => digest(holding));
  const begin = (doing: string, ...own: string[]) => say({ doing, leadsTo: [...others(), ...own] });
  const end = async (point?: number) => {
    await store.flush();
    if (store.status.is !== 'saved') throw new Error(`Not saved: ${JSON.stringify(store.status)}`);
    say({ saved: true, point: point === undefined ? undefined : [home, point] });
  };
  const changedGame = () => {
    mine()[session.game.id] = digestOfGame(session.game);
    begin('action', digest(mine()));
  };

  const intentIn = ({ kind: { name }, game }) => {
    const open = game.underWay?.open;
    if (random(8) === 0) return { do: 'undo' };
    if (name === 'scuffle') return { do: 'submit', command: { do: 'set-heat', heat: random(5) } };
    if (!open) return { do: 'submit', command: nextAction(game.state) };
    return open.kind === 'choice' ? { do: 'answer', answers: { [open.key]: open.options[0].id } } : { do: 'chance' };
  };

  async function act() {
    const games = Object.keys(mine()).filter((key) => key !== 'note');
    if (games.length === 0 || (games.length < MOST_GAMES && random(3) === 0)) {
      const starting = random(2)
        ? ask('scuffle.example')
        : session.startGame('Battle', LoadedGame.start(battleKind, usualBattle()));
      changedGame();
      await starting;
      return end();
    }
    await session.openGame(games[random(games.length)]);
    for (let left = 1 + random(5); left > 0; left--) {
      session.act(intentIn(session.loaded));
      changedGame();
      await end();
    }
    mine().note = `Note ${random(1e6)}`;
    begin('action', digest(mine()));
    session.campaign.update({ nextTime: mine().note });
    await end();
  }

  async function backUp() {
    begin('backup', digest(mine()));
    if (random(3) === 0) await ask('picture.add', { webp: webp(random(1e6)).toString('base64') });
    await end(await keep(digest(mine())));
  }

  async function restore() {
    const named = (await ask('points.list')).points.filter((point) => point.named);
    if (named.length === 0) return backUp();
    const { id, label } = named[random(named.length)];
    begin('restore', label);
    await ask('points.restore', { id });
    await end();
    holdings.set(home, (await holdingsIn(store)).get(home));
  }

  async function importCopy() {
    if (holdings.size >= MOST_CAMPAIGNS) {
      const spare = [...holdings.keys()].find((id) => id !== home);
      await session.openCampaign(spare);
      holdings.delete(spare);
      begin('delete', digest(mine()));
      await ask('campaign.delete');
    } else {
      const file = join(folder, 'export.zip');
      await exportCampaign(store, home, file);
      begin('import', digest(mine()), digest(mine()));
      holdings.set((await ask('campaign.import', { file })).imported.id, { ...mine() });
    }
    await end();
    await session.openCampaign(home);
  }

  await session.openCampaign(home);
  await ask('home');
  const steps = [act, act, backUp, backUp, restore, importCopy];
  for (;;) await steps[random(steps.length)]();
}
