import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, Locator } from '@playwright/test';
import { WebSocket } from 'ws';
import { SIDES } from '#shared/battle/terms';
import { HEARTBEAT_MS } from '#shared/phones/limits';
import { newHero } from '#shared/scuffle/sheets';
import { unitOf } from '../../electron/games/battle/rules/units';
import type { BattleGame } from '../../electron/games/battle/views/history';
import { openBrowser, Phone } from '../pages/phone';
import { OpenBattle } from './driving/open-battle';
import { Page } from './driving/page';
import { APP, Program } from './driving/program';
import { ms, percentile, type Figure } from './figures';
import { usualBattle } from './games/battles';
import { nextAction } from './games/player';
import { saveBattle } from './games/saved';
import { scratchFolder } from './scratch';

const PAGE = join(import.meta.dirname, '..', 'phone');
const DEVICES = 8;
const TAPS = 40;
const HANDS_OFF_MS = 200;

interface Windows {
  console: Page;
  tv: Page;
}

/** Every file that any seat could be sent, as it is sent. A browser that takes WOFF2 never asks for WOFF. */
function pageSize(): Figure {
  const files = readdirSync(PAGE, { recursive: true, encoding: 'utf8' }).filter((name) => /\w\.\w+$/.test(name));
  const sent = files.filter((name) => !name.endsWith('.woff') && !files.includes(`${name}.gz`));
  const kB = (names: string[]) => names.reduce((sum, name) => sum + statSync(join(PAGE, name)).size, 0) / 1000;
  const fonts = kB(sent.filter((name) => name.endsWith('.woff2')));
  const detail = `${sent.length} files, for both games; ${Math.round(fonts)} kB of it is fonts`;
  return { what: 'the phone’s page, compressed', value: kB(sent), unit: ' kB', target: { atMost: 500 }, detail };
}

async function ask(page: Page, name: string, request = {}) {
  const reply = JSON.parse(await page.evaluate((sent) => window.referee.request(...sent), [name, request]));
  if (!reply.ok) throw new Error(`${name}: ${reply.error}`);
  return reply.value;
}

/** It is sent all that a phone is, and draws nothing: a real one would not draw with the laptop's processors. */
async function listeningDevice(url: string, seat: string) {
  const { host, port } = new URL(url);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/line`, { headers: { host, origin: url } });
  await once(socket, 'open');
  const say = (message: object) => socket.send(JSON.stringify(message));
  const heartbeat = setInterval(() => say({ say: 'ping' }), HEARTBEAT_MS);
  socket.on('close', () => clearInterval(heartbeat)).on('error', () => undefined);
  say({ say: 'hello', key: null });
  say({ say: 'join', number: 1, name: 'Listener', seat });
}

/** Admits a device to each seat. The first `real` of them are browsers. */
async function seatDevices(browser: Browser, console: Page, seats: string[], real: number) {
  await ask(console, 'phones.invite');
  const state = async () => (await ask(console, 'status')).phones;
  const { url } = await state();
  const phones: Phone[] = [];
  for (const [index, seat] of seats.entries()) {
    if (index < real) {
      phones.push(await Phone.open(browser, url));
      await phones[index].join('Player');
    } else await listeningDevice(url, seat);
    while ((await state()).players.length <= index) await wait(20);
    await ask(console, 'phones.seat', { device: (await state()).players[index].id, seat });
  }
  // Its animations would run on the laptop's processors.
  for (const { page } of phones) await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const { page } of phones)
    await page.evaluate(() =>
      addEventListener('pointerup', (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp)),
    );
  return phones;
}

async function timeTap({ console, tv }: Windows, target: Locator) {
  await target.waitFor();
  for (const page of [console, tv]) await page.settle().then(() => page.take());
  await target.tap();
  await wait(HANDS_OFF_MS);
  const savedAt = await console.until('the order to be saved', () => observed.savedAt);
  await tv.until('the TV to show the order', () => observed.frames.length > 0);
  await tv.settle();
  const { frames } = await tv.take();
  const firsts = [frames.find(({ changed }) => changed), frames.find(({ drawn }) => drawn)];
  const paintedAt = Math.max(...firsts.flatMap((frame) => (frame ? [frame.shownAt ?? NaN] : [])));
  const tappedAt = await target.page().evaluate(() => window.tappedAt);
  return { saved: savedAt - tappedAt, painted: paintedAt - tappedAt };
}

async function tapFigure(
  game: string,
  { console }: Windows,
  times: { saved: number; painted: number }[],
): Promise<Figure> {
  const { players } = (await ask(console, 'status')).phones;
  const seated = players.filter(({ connected, seat }) => connected && seat).length;
  if (seated !== DEVICES) throw new Error(`Only ${seated} devices stayed in their seats.`);
  const at95 = (part: (time: (typeof times)[number]) => number) => percentile(times.map(part), 95);
  return {
    what: `tap to saved and on the TV, ${game}`,
    value: at95(({ saved, painted }) => Math.max(saved, painted)),
    unit: ' ms',
    target: { atMost: 150 },
    detail: `95th percentile of ${times.length}, ${seated} devices: saved ${ms(at95(({ saved }) => saved))}, painted ${ms(at95(({ painted }) => painted))}`,
  };
}

/** Eight heroes. The one who is up tries each response and rolls, and the referee takes the roll back. */
async function inScuffle(browser: Browser): Promise<Figure> {
  const program = new Program(APP, scratchFolder());
  const windows = { console: new Page(program, 'console/index'), tv: new Page(program, 'projector/index') };
  const { console, tv } = windows;
  const act = (intent: object) => ask(console, 'game.act', { intent });
  await console.click(await console.find('button', 'Try the example'));
  await console.waitFor('[data-testid=outlook]');
  const others = ['quinn', 'sandy', 'd', 'e', 'f', 'g', 'h'];
  for (const [index, id] of others.entries())
    if (index > 1) await act({ do: 'submit', command: { do: 'add-hero', hero: newHero(id, `Hero ${id}`, index + 1) } });
  await act({ do: 'submit', command: { do: 'round', outlook: 'evenly-matched' } });
  const faces = [['jimmy', 3], ...others.map((id) => [id, 6])].map(([id, face]) => [`situation-1-${id}`, face]);
  await act({ do: 'answer', answers: Object.fromEntries(faces) });
  const [phone] = await seatDevices(browser, console, ['jimmy', ...others], 1);
  await console.press('F5');
  await tv.waitFor('[data-testid=tv-attempt]');
  await Promise.all([console.observe(), tv.observe()]);
  await wait(1000);

  const times = [];
  while (times.length < TAPS) {
    for (const name of ['Defend', 'Counterattack', 'Both', /^Roll/])
      times.push(await timeTap(windows, phone.button(name)));
    await act({ do: 'undo' });
  }
  return tapFigure('scuffle', windows, times);
}

/** Makes all the taps of a side's next step but the last, which is always on the page's main button. */
async function prepare(phone: Phone, { state, underWay }: BattleGame) {
  const buttonsOf = (name: string) => phone.page.getByRole('group', { name, exact: true }).getByRole('button');
  const pick = (group: string, unit: string) =>
    buttonsOf(group)
      .filter({ hasText: new RegExp(`^\\s*${unitOf(state, unit).number}\\s*$`) })
      .tap();
  if (underWay?.open?.kind === 'choice') await buttonsOf('Options').first().tap();
  if (underWay) return;
  const command = nextAction(state);
  if (command.do === 'clear-yellow') return phone.tap('Clear yellow…');
  await pick('Units', command.do === 'attack' ? command.primary : command.unit);
  if (command.do === 'attack') await pick('Attack', command.target);
  if (command.do === 'move') for (const name of ['Turn on the spot', 'Right']) await phone.tap(name);
}

/** Four devices to each side. Cards, choices, turns on the spot, attacks and rolls all count. */
async function inBattle(browser: Browser): Promise<Figure> {
  const open = await OpenBattle.resume(await saveBattle(usualBattle(), 20));
  const seats = Array.from({ length: DEVICES }, (_, index) => SIDES[index % SIDES.length]);
  const phones = await seatDevices(browser, open.console, seats, SIDES.length);
  for (const { page } of phones) await page.locator('[data-ground=finished]').waitFor();
  const times = [];
  while (times.length < TAPS) {
    const game = open.saved.read();
    const phone = phones[SIDES.indexOf(game.state.side)];
    await prepare(phone, game);
    times.push(await timeTap(open, phone.page.locator('.button.main:enabled')));
  }
  return tapFigure('battle', open, times);
}

export async function* phones(): AsyncIterable<Figure> {
  yield pageSize();
  if (!process.env.SOR_CHROMIUM) throw new Error('There is no Chromium to play a phone.');
  for (const inGame of [inScuffle, inBattle]) {
    const browser = await openBrowser();
    try {
      yield await inGame(browser);
    } finally {
      await browser.close();
      await Program.closeAll();
    }
  }
}
