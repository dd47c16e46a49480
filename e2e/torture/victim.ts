import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { starterRoster } from '../../electron/games/battle/content/catalogue';
import { battleKind } from '../../electron/games/battle/kind';
import { LoadedGame } from '../../electron/games/loaded-game';
import { GAMES } from '../../electron/games/registry';
import { STARTER_OPPONENTS } from '../../electron/games/scuffle/content/opponents';
import { sessionOn, webp } from '../../electron/session/testing/club';
import { listCampaigns } from '../../electron/storage/campaigns';
import { THE_LIBRARY, workAt } from '../../electron/storage/layout';
import { gameNamed } from '../../electron/storage/points/point';
import { Store } from '../../electron/storage/store';
import { usualBattle } from '../bench/games/battles';
import { nextAction } from '../bench/games/player';
import { digest, digestOfFile, digestOfScreens, holdingsIn } from './holdings';
import { randomFrom } from './random';

/** `leadsTo` is said before that state can reach the disk, and `saved` once the app calls the step saved. */
export interface Word {
  doing?: string;
  leadsTo?: string[];
  /** What the export that is about to be written holds. */
  exports?: string;
  saved?: true;
  point?: [owner: string, id: number];
  /** What the screens show of the state that was last saved. */
  screens?: string;
}

export const CAMPAIGN_NAME = 'Torture';
export const EXPORT = 'export.sorcampaign';

const say = (word: Word) => writeSync(1, `${JSON.stringify(word)}\n`);

const MOST_GAMES = 4;
const MOST_CAMPAIGNS = 3;

/** Referees at random, and as fast as the disk allows. A named point is named with the digest of what it must hold. */
export async function playUntilKilled(folder: string, seed: number) {
  const random = randomFrom(seed);
  const oneOf = <Item>(items: readonly Item[]) => items[random(items.length)];
  const { store, session, campaigns, ask, keep } = await sessionOn(new Store(folder, GAMES));
  const home = (await listCampaigns(store)).campaigns.find(({ name }) => name === CAMPAIGN_NAME).id;
  const holdings = await holdingsIn(store);
  const mine = () => holdings.get(home);
  const others = () => [...holdings].filter(([id]) => id !== home).map(([, holding]) => digest(holding));
  const leadsTo = (...own: string[]) => say({ leadsTo: [...others(), ...own] });
  const write = store.write.bind(store);
  store.write = (path, data) => {
    const file = workAt(path);
    if (file?.owner === home || file?.owner === THE_LIBRARY) {
      holdings.get(file.owner)[file.name] = digestOfFile(data);
      leadsTo(digest(mine()));
    }
    write(path, data);
  };

  /** `work` gives the restore point that it made, if any. */
  async function step(doing: string, work: () => unknown) {
    say({ doing });
    const point = await work();
    await store.flush();
    if (store.status.is !== 'saved') throw new Error(`Not saved: ${JSON.stringify(store.status)}`);
    say({ saved: true, point: doing === 'backup' ? [home, point] : undefined });
  }

  const intentIn = ({ kind: { name }, game }) => {
    const open = game.underWay?.open;
    if (random(8) === 0) return { do: 'undo' };
    if (name === 'scuffle') {
      const hurt = { do: 'set-gumption', who: 'quinn', gumption: 1 + random(3), reason: 'A blow' };
      return { do: 'submit', command: random(2) ? hurt : { do: 'set-heat', heat: random(5) } };
    }
    if (!open) return { do: 'submit', command: nextAction(game.state) };
    return open.kind === 'choice' ? { do: 'answer', answers: { [open.key]: open.options[0].id } } : { do: 'chance' };
  };

  async function play() {
    const games = Object.keys(mine()).flatMap((name) => gameNamed(name) ?? []);
    const isNew = games.length === 0 || (games.length < MOST_GAMES && random(3) === 0);
    await step('action', () => {
      if (!isNew) return session.openGame(oneOf(games));
      return random(2)
        ? ask('scuffle.create', { scene: EMPTY_SCENE, heroes: ['quinn'] })
        : session.startGame('Battle', LoadedGame.start(battleKind, usualBattle()));
    });
    for (let left = 1 + random(5); left > 0; left--) await step('action', () => session.act(intentIn(session.loaded)));
    await ask('home');
  }

  function editAtHome() {
    const text = `Note ${random(1e6)}`;
    const [name, request] = oneOf([
      ['journal.next-time', { text }],
      ['journal.note', { id: null, text }],
      ['party.change', { change: { do: 'set-gumption', who: 'sandy', gumption: 1 + random(3), reason: text } }],
      ['armies.change', { change: { do: 'recruit', side: 'red', troop: oneOf(starterRoster()), name: text } }],
    ]);
    return step('action', () => ask(name, request));
  }

  async function editLibrary() {
    const name = `Name ${random(1e6)}`;
    const idIn = (part: string) =>
      Object.keys(holdings.get(THE_LIBRARY)).flatMap(
        (file) => new RegExp(`^${part}/(.+)\\.json$`).exec(file)?.[1] ?? [],
      )[0];
    const [scenarioId, rosterId] = [idIn('scenarios'), idIn('rosters')];
    const roster = { name, profiles: [{ ...oneOf(starterRoster()), name }] };
    const scenario = scenarioId && { ...(await ask('scenario.open', { id: scenarioId })), notes: name };
    const [request, fields] = oneOf([
      scenario ? ['scenario.save', { id: scenarioId, scenario }] : ['scenario.create', {}],
      rosterId ? ['roster.save', { id: rosterId, roster }] : ['roster.create', { roster }],
      ['scuffle.keep-opponent', { sheet: { ...STARTER_OPPONENTS[0], name } }],
    ]);
    await step('library', () => ask(request, fields));
  }

  async function backUp() {
    if (random(3) === 0) {
      const picture = await ask('picture.add', { webp: webp(random(1e6)).toString('base64') });
      await step('action', () => ask('scuffle.prepare', { id: null, scene: { ...EMPTY_SCENE, backdrop: picture } }));
    }
    await step('backup', () => keep(digest(mine())));
  }

  async function restore() {
    const named = (await ask('points.list')).points.filter((point) => point.named);
    if (named.length === 0) return backUp();
    const { id, label } = oneOf(named);
    await step('restore', () => (leadsTo(label), ask('points.restore', { id })));
    holdings.set(home, (await holdingsIn(store)).get(home));
  }

  const exportAll = () =>
    step('export', () => (say({ exports: digest(mine()) }), campaigns.exportTo(home, join(folder, EXPORT), 'whole')));

  async function importCopy() {
    if (holdings.size > MOST_CAMPAIGNS) {
      const spare = [...holdings.keys()].find((id) => id !== home && id !== THE_LIBRARY);
      await session.openCampaign(spare);
      holdings.delete(spare);
      await step('delete', () => (leadsTo(digest(mine())), ask('campaign.delete')));
    } else {
      await exportAll();
      await step('import', async () => {
        leadsTo(digest(mine()), digest(mine()));
        const { imported } = await ask('campaign.import', { file: join(folder, EXPORT) });
        holdings.set(imported.id, { ...mine() });
      });
    }
    await session.openCampaign(home);
  }

  await session.openCampaign(home);
  const steps = [play, play, editAtHome, editLibrary, backUp, restore, exportAll, importCopy];
  for (;;) {
    say({ screens: await digestOfScreens(ask) });
    await oneOf(steps)();
  }
}
