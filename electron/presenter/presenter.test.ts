import { expect, test } from 'vitest';
import { TV_SETTINGS } from '../storage/layout';
import { Settings } from '../storage/settings';
import { temporaryFolder } from '../storage/testing/folder';
import { tvMemory } from './memory';
import { Presenter } from './presenter';
import { battleKind } from '../games/battle/kind';
import { scuffleKind } from '../games/scuffle/kind';

const [CAVE, LETTER] = ['a', 'b'].map((digit) => `${digit.repeat(64)}.webp`);
const PING = { kind: 'ping', on: 'table', key: 1, points: [[1, 1]] };
const BOX = { left: 0, top: 0, right: 30, bottom: 30 };
const FLAT = { widthCm: 96, on: true, locked: false, turns: 0, centre: null };

const scuffle = (changes = {}) => ({ kind: 'scuffle', title: 'Cave', backdrop: CAVE, markers: null, ...changes });
const battle = (action = null, figures = []) => ({
  kind: 'battle',
  title: 'Ridge',
  scene: { table: { width: 120, height: 80 }, figures },
  action,
  result: null,
});

function surface(label, scaleFactor = 1, id = 1) {
  const bounds = { x: 0, y: 0, width: 1920 / scaleFactor, height: 1080 / scaleFactor };
  return { screen: { id, label, bounds, scaleFactor }, window: bounds };
}

function watched(memory?) {
  const sent = [];
  const presenter = new Presenter((message) => sent.push(message), memory);
  const prefer = (changes) => presenter.prefer({ ...presenter.state.preferences, ...changes });
  return { presenter, sent, prefer };
}

test('a message equal to the last is not sent', () => {
  const { presenter, sent } = watched();
  presenter.present(battle());
  presenter.present(battle());
  presenter.follow(BOX);
  expect(sent).toHaveLength(1);
});

test.each(['freeze', 'blackOut'])('%s holds everything back, and ends with one cut to the present', (hold) => {
  const { presenter, sent, prefer } = watched();
  prefer({ framing: 'referee' });
  presenter.present(battle());
  presenter[hold](true);
  const { length } = sent;
  const moved = battle({ kind: 'move', path: [[1, 1, 0]] });
  presenter.interrupt({ kind: 'handout', picture: LETTER });
  presenter.interrupt(null);
  presenter.present(moved, battleKind.framing(moved));
  presenter.overlay([PING]);
  presenter.follow(BOX);
  presenter.skip();
  expect(sent).toHaveLength(length);
  presenter[hold](false);
  expect(sent.slice(length)).toMatchObject([{ view: moved, overlay: [PING], focus: BOX, cuts: 1 }]);
});

test('only the pictures on the TV can be loaded', () => {
  const { presenter } = watched();
  const loadable = () => [CAVE, LETTER, 'webp', ''].filter((picture) => presenter.shows(picture));
  presenter.present(scuffle());
  presenter.freeze(true);
  presenter.present(scuffle({ backdrop: LETTER }));
  expect(loadable()).toEqual([CAVE]);
  presenter.blackOut(true);
  presenter.freeze(false);
  expect(loadable()).toEqual([]);
  presenter.blackOut(false);
  expect(loadable()).toEqual([LETTER]);
});

test('a frozen picture under a blackout survives a restart', async () => {
  const folder = temporaryFolder();
  const start = async (store) => watched(await Settings.loadFile(store, TV_SETTINGS, tvMemory)).presenter;
  const store = folder.store();
  const before = await start(store);
  before.present(scuffle());
  before.freeze(true, 'tuesday');
  before.blackOut(true);
  await store.flush();

  const after = await start(folder.store());
  after.present(battle());
  expect(after.message.view).toEqual({ kind: 'black' });
  after.blackOut(false);
  expect(after.message.view).toEqual(scuffle());
});

test('a handout stays up through play, and goes when the game is left', () => {
  const { presenter } = watched();
  presenter.present(scuffle());
  presenter.interrupt({ kind: 'handout', picture: LETTER });
  presenter.present(scuffle({ heat: 1 }));
  expect(presenter.message.view.kind).toBe('handout');
  presenter.present({ kind: 'title', title: 'Tuesdays' });
  expect(presenter.message.view.kind).toBe('title');
});

test('following the action frames it with 10 cm to spare, at least 40 cm across and on the table', () => {
  const { presenter, prefer } = watched();
  prefer({ framing: 'action' });
  const figures = [
    { id: 'r1', at: [30, 4, 0] },
    { id: 'b1', at: [90, 10, 0] },
    { id: 'b2', at: [5, 70, 0] },
  ];
  const attack = battle({ kind: 'attack', primary: 'r1', target: 'b1', support: [] }, figures);
  presenter.present(attack, battleKind.framing(attack));
  expect(presenter.message.focus).toEqual({ left: 20, top: 0, right: 100, bottom: 40 });

  const markers = [
    { id: 'h1', hero: true, name: 'Quinn', at: [60, 18] },
    { id: 'o1', hero: false, name: 'Beast', at: [50, 18] },
    { id: 'o2', hero: false, name: 'Bat', at: [2, 2] },
  ];
  const attempt = scuffle({ markers, attempt: { hero: 'h1' }, opponents: [{ name: 'Beast', faced: true }] });
  presenter.present(attempt, scuffleKind.framing(attempt));
  expect(presenter.message.focus).toEqual({ left: 24, top: 0, right: 64, bottom: 36 });
});

test('a calibration belongs to its display, whatever its id and scale factor become', () => {
  const { presenter } = watched();
  presenter.moveTo(surface('Lounge'));
  presenter.layFlat(FLAT);
  expect(presenter.message.look.pixelsPerCm).toBe(20);
  expect(presenter.state.flat.roomCm).toEqual({ width: 96, height: 51 });
  presenter.moveTo(surface('Club'));
  expect(presenter.message.look.trueScale).toBeNull();
  presenter.moveTo(surface('Lounge', 2, 77));
  expect(presenter.message.look).toMatchObject({ pixelsPerCm: 10, trueScale: { turns: 0 } });
});

test('a lock refuses whatever would shift the picture', () => {
  const { presenter, prefer } = watched();
  presenter.moveTo(surface('Lounge'));
  expect(() => presenter.layFlat({ ...FLAT, widthCm: null })).toThrow('diagonal');
  presenter.layFlat({ ...FLAT, locked: true });
  expect(() => presenter.layFlat({ ...FLAT, locked: true, turns: 1 })).toThrow('locked');
  expect(() => prefer({ margin: 5 })).toThrow('locked');
  presenter.layFlat(FLAT);
  presenter.layFlat({ ...FLAT, turns: 1 });
  expect(presenter.state.flat.roomCm).toEqual({ width: 54, height: 93 });
});
