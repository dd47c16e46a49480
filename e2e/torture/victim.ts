import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { deskOn, webp } from '../../electron/desk/testing/club';
import { battleKind } from '../../electron/rules/battle/kind';
import { Playable } from '../../electron/rules/playable';
import { exportCampaign } from '../../electron/saves/archive/export';
import { listCampaigns } from '../../electron/saves/campaigns';
import { Store } from '../../electron/saves/store';
import { usualBattle } from '../bench/games/battles';
import { nextAction } from '../bench/games/player';
import { digest, digestOfGame, holdingsIn } from './holdings';
import { randomFrom } from './random';

/** Said before anything of a step can reach the disk, and again once the app calls it saved. */
export type Word = { doing: string; leadsTo: string[] } | { saved: true; point?: [campaign: string, id: number] };

const say = (word: Word) => writeSync(1, `${JSON.stringify(word)}\n`);

const MOST_GAMES = 4;
const MOST_CAMPAIGNS = 3;

/** Referees at random, and as fast as the disk allows. A named point is named with the digest of what it must hold. */
export async function playUntilKilled(folder: string, seed: number) {
  const random = randomFrom(seed);
  const { store, desk, ask, keep } = await deskOn(new Store(folder));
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
    mine()[desk.game.id] = digestOfGame(desk.game);
    begin('action', digest(mine()));
  };

  const intentIn = ({ name, game }) => {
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
        : desk.startGame('Battle', Playable.start(battleKind, usualBattle()));
      changedGame();
      await starting;
      return end();
    }
    await desk.openGame(games[random(games.length)]);
    for (let left = 1 + random(5); left > 0; left--) {
      desk.act(intentIn(desk.playable));
      changedGame();
      await end();
    }
    mine().note = `Note ${random(1e6)}`;
    begin('action', digest(mine()));
    desk.campaign.update({ nextTime: mine().note });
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
      await desk.openCampaign(spare);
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
    await desk.openCampaign(home);
  }

  await desk.openCampaign(home);
  await desk.home();
  const steps = [act, act, backUp, backUp, restore, importCopy];
  for (;;) await steps[random(steps.length)]();
}
