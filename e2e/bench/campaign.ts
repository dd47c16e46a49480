import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { gameMetadata } from '#shared/campaign/model';
import { newRecord } from '../../electron/engine/game';
import { battleKind } from '../../electron/games/battle/kind';
import { LoadedGame } from '../../electron/games/loaded-game';
import { createCampaign } from '../../electron/storage/campaigns';
import { saveGame } from '../../electron/storage/games';
import { newId } from '../../electron/storage/layout';
import { Store } from '../../electron/storage/store';
import { Page } from './driving/page';
import { APP, Program } from './driving/program';
import { median, type Figure } from './figures';
import { usualBattle } from './games/battles';
import { playActions } from './games/player';
import { scratchFolder } from './scratch';
import { GAMES } from '../../electron/games/registry';
import { openServices } from '../../electron/services';
import { Presenter } from '../../electron/presenter/presenter';
import { FORMAT } from '../../electron/storage/format';

const SIZES = [20, 200];
const ACTIONS = 60;
const GAMES_A_NIGHT = 2;
const WEEK_MS = 7 * 24 * 3600 * 1000;
const SAVES = 300;
const RETURNS = 15;

async function flushed(store: Store) {
  await store.flush();
  if (store.status.is !== 'saved') throw new Error('The campaign could not be saved.');
}

/** A data folder whose campaign has that many battles, two a week, with the latest one open. */
async function sessionWith(games: number) {
  const loaded = new LoadedGame(battleKind, newRecord(usualBattle(), 1977));
  playActions(loaded.game, ACTIONS);
  const store = new Store(scratchFolder(), GAMES);
  const campaign = createCampaign(store, 'Benchmarks').id;
  for (let game = 0; game < games; game++) {
    const at = new Date(Date.now() - Math.floor(game / GAMES_A_NIGHT) * WEEK_MS - game).toISOString();
    const metadata = gameMetadata.parse({
      kind: 'battle',
      title: `Battle ${games - game}`,
      createdAt: at,
      playedAt: at,
    });
    saveGame(store, { campaign, id: newId(), metadata, loaded });
  }
  await flushed(store);
  const { session, home: homeScreen } = await openServices(store, new Presenter(() => undefined), console.error);
  const home = await homeScreen.show();
  if (home.campaign?.games.length !== games) throw new Error(`The campaign does not list its ${games} games.`);
  await session.openGame(home.resume.id);
  await flushed(store);
  return { store, session };
}

type Opened = Awaited<ReturnType<typeof sessionWith>>;

/** The median of each side's times. The sides take turns, and turns at going first; a first round is not counted. */
async function interleaved(rounds: number, sides: (() => Promise<number>)[]) {
  const times = sides.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const turn of sides.keys()) {
      const side = (round + turn) % sides.length;
      times[side].push(await sides[side]());
    }
  }
  return times.map((taken) => median(taken.slice(1)));
}

const timing = (work: () => Promise<unknown>) => async () => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

/** Undo and redo by turns are actions like any other, and keep the game at one size. */
function acting({ store, session }: Opened) {
  let actions = 0;
  return timing(() => {
    const [refusal] = session.act({ do: actions++ % 2 === 0 ? 'undo' : 'redo' }).verdict.refusals;
    if (refusal) throw new Error(`The action was refused: ${refusal.text}`);
    return flushed(store);
  });
}

function savingAgainstBare({ store, session: { game } }: Opened) {
  const data = { format: FORMAT, ...game.metadata, ...game.loaded.game.record };
  const file = join(scratchFolder(), 'bare.json');
  return [
    timing(() => writeFile(file, JSON.stringify(data), { flush: true })),
    timing(() => {
      saveGame(store, game);
      return flushed(store);
    }),
  ];
}

/** Runs in the page. From the next click until the first frame with the journal in it is on the screen. */
function watchForJournal() {
  globalThis.journalAfter = null;
  let clickedAt = NaN;
  addEventListener('pointerup', ({ timeStamp }) => (clickedAt = timeStamp), { once: true, capture: true });
  const additions = new MutationObserver(() => {
    if (!document.querySelector('[data-testid=journal] li')) return;
    additions.disconnect();
    // The journal's own text may be below the fold, and only what is in view gets a timing.
    const speck = document.documentElement.appendChild(document.createElement('div'));
    speck.style.cssText = 'position:fixed;left:40%;top:40%;font:6px/1 sans-serif';
    speck.textContent = '.';
    speck.setAttribute('elementtiming', 'journal');
    new PerformanceObserver((list, paints) => {
      globalThis.journalAfter = list.getEntries()[0].startTime - clickedAt;
      paints.disconnect();
      speck.remove();
    }).observe({ type: 'element' });
  });
  additions.observe(document.body, { childList: true, subtree: true });
}

function returningHome(folder: string) {
  const page = new Page(new Program(APP, folder), 'console/index');
  return async () => {
    await page.raise();
    await page.click(await page.find('button', 'Resume the battle'));
    await page.waitFor('[data-board]');
    const home = await page.find('button[aria-label=Home]');
    // The terrain is still being painted.
    await wait(500);
    await page.evaluate(watchForJournal);
    await page.click(home);
    return page.until('the journal', () => globalThis.journalAfter as number);
  };
}

const ratio = (what: string, [base, time]: number[], atMost: number): Figure => ({
  what,
  value: time / base,
  unit: '×',
  target: { atMost },
  detail: `${time.toFixed(1)} ms against ${base.toFixed(1)} ms`,
});

export async function* campaign(): AsyncIterable<Figure> {
  const sessions: Opened[] = [];
  for (const games of SIZES) sessions.push(await sessionWith(games));
  yield ratio('saving an action, 200 games against 20', await interleaved(SAVES, sessions.map(acting)), 1.2);
  yield ratio('a save against a bare flushed write', await interleaved(SAVES, savingAgainstBare(sessions[1])), 1.5);
  const apps = sessions.map(({ store }) => returningHome(store.root));
  yield ratio('reaching the journal, 200 games against 20', await interleaved(RETURNS, apps), 2);
}
