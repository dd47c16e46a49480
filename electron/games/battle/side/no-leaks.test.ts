// Two battles that differ only in what a side does not know send that side's device the same bytes, over real sockets.
import { setImmediate as nextTick } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { enemyOf, hasToken, SIDE_NAMES, SIDES } from '#shared/battle/terms';
import { writtenSpecialRules } from '#shared/battle/written';
import { DECK } from '#shared/cards';
import { pickerFrom } from '../../../engine/testing/picker';
import { RateLimit } from '../../../phones/rate-limit';
import { Device, openApp } from '../../../phones/testing/room';
import * as layout from '../../../storage/layout';
import { LoadedGame } from '../../loaded-game';
import { battleKind } from '../kind';
import { battleRules } from '../rules/rules';
import { onTable, unitOf } from '../rules/units';
import { battleWith, box, endless, move, unit } from '../testing/positions';
import { poseNear } from '../testing/random-battles';
import { waitsOnSecret } from './asks';
import { battleSeating } from './seating';

beforeEach(() => {
  // A whole evening is played in a second.
  vi.spyOn(RateLimit.prototype, 'spend').mockReturnValue(true);
  // A stamp is made from the game's id too.
  vi.spyOn(layout, 'newId').mockReturnValue('tonight');
  return () => vi.restoreAllMocks();
});

/** A wall shuts off the south-west corner. */
const YARD = [
  [0, 42],
  [20, 42],
  [20, 60],
];
const QUIET_CARD = '9S';

const isSecret = ({ profile }) => profile.name.startsWith('Secret');
const hidden = (each) => ({ ...each, hidden: true, number: 0 });

const secretRule = (id, when, effect) => ({
  ...writtenSpecialRules.parse([{ name: 'Secret rule', when, effects: [effect] }])[0],
  id,
  knownTo: [],
});

/** It falls only on the one walker, which is secret. */
const shelling = (side, turn) => secretRule(`turn-${turn}`, `turn ${turn}`, `damage d4 on every ${SIDE_NAMES[side]} W`);

/** The enemy has three secret units, and ids of its own in each twin. The side has a hidden unit in both. */
function twin({ side, doubleBlind }, variant) {
  const pick = pickerFrom(variant);
  const doubles = ['damage d6 on target', doubleBlind ? 'damage d4 on nearby' : 'morale on target', 'ready on self'];
  const shell = (name, cards) => ({ event: { name, cards, effect: 'damage d4 on friend' } });
  const idOf = (army, index) => `${army[0]}${army === side ? index + 1 : `-${(index * variant) % 7}-of-${variant}`}`;
  const open = SIDES.flatMap((army) =>
    doubles.map((effect, index) =>
      unit(idOf(army, index), [28 + 12 * index, army === 'red' ? 4 : 56], {
        name: `${army} ${index}`,
        doubles: effect,
        ...(army === side && index < 2 && shell(`Shell ${index}`, ['Q,K', 'Q'][index])),
      }),
    ),
  );
  const spy = unit(idOf(side, 3), [22, side === 'red' ? 4 : 56], { name: 'Spy', move: 4 });
  const secret = [0, 1, 2].map((index) =>
    unit(idOf(enemyOf(side), index + 3), [pick.number(4, 15), 46 + 5 * index], {
      name: `Secret ${variant}-${index}`,
      type: index === 0 ? 'W' : pick.one(['I', 'V']),
      recovery: 'd20',
      ...(variant === 1 && !doubleBlind && { event: { name: 'Secret event', cards: 'K', effect: 'damage 1 on self' } }),
    }),
  );
  const terrain = [box('rock', 24, 26, 38, 31), box('wood', 44, 24, 56, 33), box('town', 8, 16, 18, 26)];
  const units = variant === 1 ? [...open, spy, ...secret] : [...open, spy, ...secret.toReversed()];
  const battle = endless(battleWith(units, { terrain, walls: [YARD] }));
  return {
    ...battle,
    ...{ phase: 'set-up', turn: 0, roster: [], options: { ...battle.options, doubleBlind } },
    rules: {
      ...battle.rules,
      events: [],
      sides: Object.fromEntries(SIDES.map((army) => [army, { ...battle.rules.sides[army], fixed: true }])),
    },
    units: battle.units.map((each) => (each.id === spy.id || (isSecret(each) && !doubleBlind) ? hidden(each) : each)),
    briefings: { [side]: 'Hold on.', [enemyOf(side)]: `Secret ${variant}` },
    specialRules: variant === 1 && doubleBlind ? [2, 3].map((turn) => shelling(enemyOf(side), turn)) : undefined,
    notes: `Secret ${variant}`,
  };
}

/** The app with one battle open, and one device that is seated in it. */
async function evening(game, variant) {
  const { session, phones, ask } = await openApp();
  await session.startGame('Tonight', LoadedGame.start(battleKind, twin(game, variant)));
  await ask('phones.invite');
  const device = await Device.seated({ phones, ask }, 'Ann', game.side);
  const valueOf = async (message) => {
    const result = await device.ask(message);
    expect(result).toMatchObject({ ok: true });
    return result.value;
  };
  return Object.assign(device, {
    ...{ variant, phones, console: ask, game: session.loaded.game },
    tries: (question) => valueOf({ say: 'preview', question }),
    orders: (order, more) => valueOf({ say: 'order', stamp: device.place.stamp, order, ...more }),
    async referee(intent) {
      expect((await ask('game.act', { intent })).verdict.refusals).toEqual([]);
      await nextTick();
    },
    rules(command) {
      const waive = battleRules.check(device.game.state, command).map(({ id }) => id);
      return device.referee({ do: 'submit', command, waive });
    },
  });
}

/** Random tokens differ from evening to evening, so each is replaced by its place among them. */
function withTokensNumbered(heard) {
  const tokens = new Map();
  return heard.map((text) =>
    text.replace(/(?<="(?:key|pictures)":"|"waiting":\[\{"id":")[^"]{16,}/g, (token) => {
      if (!tokens.has(token)) tokens.set(token, tokens.size);
      return tokens.get(token);
    }),
  );
}

const facesFor = (dice, pick) => {
  const [face, isDouble] = [pick.whole(1, 3), pick.odds(0.5)];
  return dice.map((_, index) => face + (isDouble ? 0 : index % 2));
};

/** The referee answers for the enemy and for whatever is secret, alike in both twins where the side could tell. */
async function answerAsReferee(device, seed) {
  const { open, answers } = device.game.underWay;
  const pick = pickerFrom(seed);
  const answer = (given) => device.referee({ do: 'answer', answers: given });
  if (open.kind === 'card') return answer({ card: { card: QUIET_CARD, ifDrawn: 'allow' } });
  if (open.kind === 'choice') return answer({ [open.key]: open.options.find(({ secret }) => !secret).id });
  const left = open.dice.filter(({ key }) => !(key in answers));
  const isUnknown = ({ who }) => who && isSecret(unitOf(device.game.state, who));
  const unknown = left.filter(isUnknown);
  const faces = facesFor(left, pick);
  if (unknown.length === left.length) return answer(Object.fromEntries(left.map(({ key }) => [key, 20])));
  return answer(Object.fromEntries(left.filter((die) => !isUnknown(die)).map(({ key }, index) => [key, faces[index]])));
}

/** Only the first twin's referee does these. */
async function meddle(device, pick, doubleBlind) {
  const { state } = device.game;
  const lurker = pick.one(state.units.filter(isSecret));
  const commands = [
    { do: 'set-pin', pin: { id: 'pin', at: [pick.whole(1, 50), 9], text: 'Secret' } },
    { do: 'set-rule', rule: secretRule('by-hand', 'by hand', 'note Secret') },
    { do: 'throw-dice', rolls: [{ sides: 6, face: 2 }], plus: 0, secret: true },
    { do: 'set-unit', unit: lurker.id, changes: doubleBlind ? { temporary: 3 } : { permanent: pick.whole(0, 5) } },
  ];
  for (const command of pick.some(commands, 0.6)) await device.rules(command);
}

const standing = ({ place: { view } }, isOwn) =>
  view.shown.scene.figures.filter(({ side, status }) => status === 'on-table' && (side === view.own) === isOwn);

/** Everything that a player might try, with guesses at the units that they do not know of. */
async function tryThings(device, pick, reached) {
  const { own } = device.place.view;
  const [friends, enemies] = [standing(device, true), standing(device, false)];
  const guesses = ['4', '5', '-secret-1', '-3-of-1', '-0-of-1'].map((end) => enemyOf(own)[0] + end);
  const { id, at } = pick.one(friends);
  const attack = { primary: id, support: [], target: pick.one([...enemies.map((each) => each.id), pick.one(guesses)]) };
  const far = pick.one([poseNear(pick, at, 40), [10, 51, 0]]);
  const answers = [
    await device.tries({ try: 'unit', unit: id }),
    await device.tries({ try: 'move', unit: id, stops: [far] }),
    await device.tries({ try: 'attack', ...attack }),
    await device.tries({ try: 'attack', ...attack, target: pick.one(guesses) }),
    await device.tries({ try: 'sight', from: [at[0], at[1]], to: [10, 51] }),
    await device.orders({ do: 'attack', ...attack, target: '?' }),
    await device.orders({ do: 'clear-red', unit: pick.one(guesses) }),
    await device.orders(move(id, [10, 51], [10, -40])),
    await device.orders({ do: 'pass' }, { stamp: 'stale' }),
  ];
  if (pick.odds(0.2)) await device.tries({ try: 'log' });
  for (const { code } of answers.flatMap((answer) => answer?.refusals ?? [])) reached.add(code);
}

async function sidesOrder(device, pick) {
  const { ask, shown, ready, own } = device.place.view;
  if (ask?.kind === 'card') {
    const cards = DECK.filter((card) => card !== QUIET_CARD && !device.game.state.drawn.includes(card));
    const events = cards.filter((card) => /^[QK]/.test(card));
    return { do: 'card', card: pick.one(events.length > 0 && pick.odds(0.4) ? events : cards) };
  }
  if (ask?.kind === 'choice') return { do: 'choose', option: pick.whole(0, ask.options.length - 1) };
  if (ask) return { do: 'faces', faces: facesFor(ask.dice, pick) };
  const free = standing(device, true).filter((each) => !hasToken(each));
  if (free.length === 0) return { do: 'clear-yellow' };
  const { id, at } = pick.one(free);
  if (shown.phase === 'set-up' && pick.odds(0.4)) return { do: 'ready', ready: !ready.includes(own) };
  const { targets } = await device.tries({ try: 'unit', unit: id });
  if (targets.length > 0 && pick.odds(0.5)) {
    const attack = { primary: id, support: [], target: pick.one(targets) };
    const { plan } = await device.tries({ try: 'attack', ...attack });
    return { do: 'attack', ...attack, support: plan.mostSupport.slice(0, 1) };
  }
  const tried = await device.tries({ try: 'move', unit: id, stops: [poseNear(pick, at, 14)] });
  return tried.refusals.length === 0 ? tried.command : (tried.alternative?.command ?? { do: 'pass' });
}

/** In the first twin, what the second does with a pass is a secret move. */
function enemysCommand({ game: { state }, variant }, pick, doubleBlind) {
  const free = onTable(state, state.side).filter((each) => !hasToken(each));
  const actor = pick.one(free.filter((each) => !isSecret(each)));
  const targets = onTable(state, enemyOf(state.side)).filter((each) => !each.hidden);
  const lurker = free.find(isSecret);
  const what = actor ? pick.one(['move', 'attack', 'secret']) : 'clear';
  if (what === 'clear') return { do: 'clear-yellow' };
  if (what === 'secret')
    return lurker && variant === 1 && doubleBlind ? move(lurker.id, [10, lurker.at[1]]) : { do: 'pass' };
  const command =
    what === 'move'
      ? move(actor.id, poseNear(pick, actor.at, 12))
      : { do: 'attack', primary: actor.id, support: [], target: pick.one(targets).id };
  return battleRules.check(state, command).length === 0 ? command : { do: 'pass' };
}

async function play(game, variant, steps, reached) {
  const device = await evening(game, variant);
  const { side, doubleBlind } = game;
  const secretPick = pickerFrom(99);
  const isHeld = () => waitsOnSecret(device.game, battleKind.view(device.game, { is: 'side', side }));
  async function settle(step) {
    while (isHeld()) {
      reached.add('held');
      await answerAsReferee(device, step);
    }
  }
  /** The reply to an order waits with its view. */
  async function give(order, step) {
    const reply = device.orders(order);
    await device.caughtUp();
    await settle(step);
    return reply;
  }
  for (let step = 1; step <= steps; step++) {
    const pick = pickerFrom(1000 * side.length + step);
    if (variant === 1 && secretPick.odds(0.5)) await meddle(device, secretPick, doubleBlind);
    if (step === 6) await device.rules({ do: 'begin' });
    if (step % 25 === 0) await device.console('phones.hold-orders', { on: step % 50 !== 0 });
    await device.caughtUp();
    if (pick.odds(0.3)) await tryThings(device, pick, reached);
    const { ask, mayAct, shown } = device.place.view;
    if (ask || mayAct || shown.phase === 'set-up') {
      const order = await sidesOrder(device, pick);
      const { is } = await give(order, step);
      if (is === 'waiting')
        await device.console('phones.decide', { waiting: device.phones.state.waiting[0].id, allow: true });
      reached.add(is).add(is === 'refused' ? is : order.do);
    } else if (device.game.underWay) await answerAsReferee(device, step);
    else await device.rules(enemysCommand(device, pick, doubleBlind));
    await settle(step);
  }
  await device.caughtUp();
  return withTokensNumbered(device.heard);
}

async function playTwins(game, steps, reached = new Set()) {
  return [await play(game, 1, steps, reached), await play(game, 2, steps, reached)];
}

const REACHED = `deploy ready card choose faces move attack clear-yellow done waiting held
  too-far impassable has-token bad-choice not-your-turn stale`.split(/\s+/);

test.each([
  { side: 'red', doubleBlind: true },
  { side: 'blue', doubleBlind: false },
])('no secret changes a byte that the device of $side is sent, with double-blind $doubleBlind', async (game) => {
  const reached = new Set();
  const [one, other] = await playTwins(game, 120, reached);
  const first = one.findIndex((text, index) => text !== other[index]);
  if (first >= 0) expect(JSON.parse(other[first] ?? null), `message ${first}`).toEqual(JSON.parse(one[first]));
  expect(other).toEqual(one);
  expect(one.join()).not.toMatch(/Secret|fixed force/);
  expect(REACHED.filter((what) => !reached.has(what))).toEqual([]);
});

const { view, previews } = battleSeating;
const { answer } = previews;
const adding = (leak) => () =>
  vi.spyOn(battleSeating, 'view').mockImplementation((at) => ({ ...view(at), ...leak(at) }));

test.each([
  ['a true id', adding(({ known }) => ({ ids: known.state.units.map(({ id }) => id) }))],
  ['the count of steps', adding(({ known }) => ({ step: known.step }))],
  [
    'a stamp that changes with every step',
    () => vi.spyOn(battleSeating, 'basisOf').mockImplementation((shown) => [shown, performance.now()]),
  ],
  ['a wait for a secret', () => vi.spyOn(battleSeating, 'isHeld').mockReturnValue(false)],
  [
    'a preview on the true battle',
    () =>
      vi
        .spyOn(previews, 'answer')
        .mockImplementation((at, trial) => answer({ ...at, known: { ...at.known, state: at.game.state } }, trial)),
  ],
])('the property notices %s', async (_, leak) => {
  leak();
  const [one, other] = await playTwins({ side: 'red', doubleBlind: true }, 24);
  expect(other).not.toEqual(one);
});
