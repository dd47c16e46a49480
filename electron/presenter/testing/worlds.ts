// Two evenings that differ only in their secrets, each played through the real handlers, desk and presenter.
//
// A third game, with no secrets at all, is played at random, and says what the public events are. Each evening follows
// it step by step, with secret steps of its own in between. A step that either cannot follow, as when one of its own
// secrets would come out, is not the same public event, and is left out of all three. A subject gives:
//   kind, randomStart(pick), randomCommand(pick, state, underWay)   as for random play
//   withSecrets(pick, state)     the starting state with secrets of one evening's own, whose ids hold "-hidden-"
//   secretSteps(pick, game)      intents of which the players are to know nothing
//   veiled(pick, game)           a step that each evening takes with a secret of its own, if one can be taken now:
//                                `plain` is the third game's intent, and `own(pick, game)` gives an evening's
//   withoutSecrets(state)        the state with that evening's own secrets taken out
//   plainCommand(command, state) optional: the same for the command under way
//   isSecretCommand(command)
//   share(pick, state)           optional: what the referee might share on the TV
//   hands(pick, state)           optional: what the referee might try out in turn, and `secretHand(pick, game)` the
//                                same with a secret of the evening's own
//   phones                       optional: `host()` is for `requestsOn`, and `attend(app)` seats devices. It gives
//                                `afterStep()`, and the `messages()` that are then compared in place of the TV's
import { isDeepStrictEqual } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import * as chance from '../../engine/chance';
import { Game, newRecord } from '../../engine/game';
import { pickerFrom } from '../../engine/testing/picker';
import { randomIntent } from '../../engine/testing/random-intents';
import { LoadedGame } from '../../games/loaded-game';
import { temporaryFolder } from '../../storage/testing/folder';
import { requestsOn } from '../../ipc/testing/requests';

export const SECRET_PICTURE = `${'5'.repeat(64)}.webp`;

const MOST_EXTRA_STEPS = 8;

/** Hidden units that both evenings have, and play may reveal, go by other ids in each. */
const renamed = (value, from, to) => JSON.parse(JSON.stringify(value).replaceAll(`-${from}-`, `-${to}-`));

const { byChance } = chance;

/** The app's dice follow from a game's seed, steps and ids, which all differ. Here they fall alike in the three games. */
function sameDice() {
  const dice = { seed: 0 };
  const spy = vi.spyOn(chance, 'byChance').mockImplementation((ask) => {
    const name = /-(one|other)-/.exec(JSON.stringify(ask))?.[1] ?? 'shared';
    return renamed(byChance(renamed(ask, name, 'shared'), dice.seed, 0), 'shared', name);
  });
  onTestFinished(() => spy.mockRestore());
  return dice;
}

async function openEvening(subject, name, start, seed) {
  const messages = [];
  const store = temporaryFolder().store();
  const app = await requestsOn(store, (message) => messages.push(JSON.stringify(message)), subject.phones?.host());
  const { session, presenter, send } = app;
  // What is heard must not differ either.
  presenter.prefer({ ...presenter.state.preferences, sound: 'on' });
  presenter.onSound = (cues) => cues.length > 0 && messages.push(JSON.stringify(cues));
  const pick = pickerFrom(seed);
  const state = subject.withSecrets(pick, renamed(start, 'shared', name));
  const { id } = await session.startGame('Tonight', LoadedGame.start(subject.kind, state));
  const phones = await subject.phones?.attend(app);
  async function ask(request, given = {}) {
    const reply = await send(request, given);
    // The phones are told just after the reply.
    if (phones) await new Promise(setImmediate);
    return reply;
  }
  return { name, id, pick, phones, messages, presenter, session, store, ask, game: () => session.loaded.game };
}

function simulated({ kind }, game, intents) {
  const copy = new Game(kind.rules, game.record);
  return intents.every((intent) => copy.act(intent).length === 0) ? copy : null;
}

const publicSteps = (subject, { timeline }) =>
  [...timeline.back()].filter(({ entry }) => !subject.isSecretCommand(entry.command)).map(({ step }) => step);

/** What has happened in public, worked out with none of the code that is being tested. */
function publicFacts(subject, game, name = 'shared') {
  const { underWay } = game;
  const rolled = underWay?.asked.filter(({ ask }) => ask.kind !== 'choice').map(({ answers }) => answers);
  const open = underWay && [underWay.open.kind, underWay.open.key, underWay.events.map(({ is }) => is)];
  const states = [game.state, underWay?.state ?? game.state].map(subject.withoutSecrets);
  const command = underWay && (subject.plainCommand?.(underWay.command, game.state) ?? underWay.command);
  return renamed([states, publicSteps(subject, game).length, command, rolled, open], name, 'shared');
}

const allowed = ({ kind }, game, intent) =>
  intent.do === 'submit'
    ? { ...intent, waive: kind.rules.check(game.state, intent.command).map(({ id }) => id) }
    : intent;

/** The intents that bring an evening to the same public facts: it may have more to choose, undo or redo on the way. */
function wayTo(subject, { game, name }, first, facts) {
  const repeats = ['undo', 'redo'].includes(first.do);
  const search = (from, intent, left) => {
    const copy = simulated(subject, from, [intent]);
    if (!copy || left === 0) return null;
    if (isDeepStrictEqual(publicFacts(subject, copy, name), facts)) return [intent];
    const open = copy.underWay?.open;
    const options = open?.kind === 'choice' && open.options.some(({ secret }) => secret) ? open.options : [];
    const next = repeats ? [first] : options.map(({ id }) => ({ do: 'answer', answers: { [open.key]: id } }));
    for (const each of next) {
      const rest = search(copy, each, left - 1);
      if (rest) return [intent, ...rest];
    }
    return null;
  };
  return search(game(), allowed(subject, game(), first), repeats ? MOST_EXTRA_STEPS : 3);
}

async function takeSecretSteps(subject, evening, note) {
  const { game, pick, name } = evening;
  const intents = subject.secretSteps(pick, game()).map((intent) => allowed(subject, game(), intent));
  const copy = intents.length > 0 && simulated(subject, game(), intents);
  if (!copy || !isDeepStrictEqual(publicFacts(subject, copy, name), publicFacts(subject, game(), name))) return;
  for (const intent of intents) await evening.ask('game.act', { intent });
  note(`secret ${intents[0].command.do}`);
}

/** Gives the game with no secrets as it stands after the step. */
async function takePublicStep(subject, pick, bare, evenings, note) {
  const veiled = pick.odds(0.15) && subject.veiled(pick, bare);
  const intent = veiled ? veiled.plain : randomIntent(pick, bare, { ...subject, rules: subject.kind.rules });
  const own = evenings.map(({ name, pick, game }) =>
    veiled ? veiled.own(pick, game()) : renamed(intent, 'shared', name),
  );
  const after = simulated(subject, bare, [intent]);
  const ways = evenings.map((evening, index) => {
    if (after) return wayTo(subject, evening, own[index], publicFacts(subject, after));
    return simulated(subject, evening.game(), [own[index]]) ? null : [own[index]];
  });
  if (ways.includes(null)) return bare;
  for (const [index, { ask }] of evenings.entries()) {
    for (const each of ways[index]) await ask('game.act', { intent: each });
  }
  note(veiled && after ? 'veiled step' : `${after ? 'accepted' : 'refused'} ${intent.do}`);
  if (ways[0].length !== ways[1].length) note(`longer ${intent.do}`);
  return after ?? bare;
}

/** The TV's controls, looking back, leaving the game, and requests that fail. */
async function useTheConsole(subject, pick, bare, evenings, note) {
  const [left, top] = [pick.whole(0, 30), pick.whole(0, 30)];
  const framing = pick.one(['table', 'action', 'referee']);
  const share = subject.share?.(pick, bare.state) ?? null;
  const back = pick.whole(0, 12);
  const on = pick.odds(0.3);
  const requests = {
    camera: () => [
      ['tv.prefer', { framing, margin: 0, textSize: 'medium', reducedMotion: false, sound: 'on' }],
      ['tv.follow', { box: { left, top, right: left + 25, bottom: top + 25 } }],
    ],
    freeze: () => [['tv.freeze', { on }]],
    share: () => [['overlay.share', { share }]],
    private: () => [['tv.private-hand', { on }]],
    replay: ({ game }) => [
      ['replay.look', { step: publicSteps(subject, game())[back] ?? 0, by: 0, onTv: true }],
      ['replay.end'],
    ],
    recap: ({ id, name }) => [
      ['home'],
      ['journal.game-note', { id, text: `Secret of ${name}` }],
      ['journal.note', { id: null, text: `Secret of ${name}` }],
      ['journal.next-time', { text: `Secret of ${name}` }],
      ['journal.recap', { shown: true }],
      ['game.open', { id }],
    ],
    // It stays up for the steps that follow.
    briefing: () => [['tv.show', on ? { kind: 'briefing', title: 'Orders', text: '' } : { kind: 'game' }]],
    result: () => [
      ['tv.show', { kind: 'result' }],
      ['tv.show', { kind: 'game' }],
    ],
    error: ({ name, id }) => [
      ['game.act', { intent: { do: 'submit', command: { do: name } } }],
      ['battle.reach', { unit: `r-hidden-${name}`, waypoints: [], degrees: 0 }],
      ['home'],
      ['game.open', { id: name }],
      ['game.open', { id }],
    ],
  };
  const what = pick.one(Object.keys(requests));
  for (const evening of evenings) {
    for (const request of requests[what](evening))
      note(`${what} ${(await evening.ask(...request)).ok ? 'done' : 'failed'}`);
  }
}

/** The same hands in both evenings. Before them, one evening may try things with a secret where the other holds nothing. */
async function tryThingsOut(subject, pick, bare, evenings, note) {
  const hands = subject.hands(pick, bare.state);
  for (const { ask, name, pick: own, game, presenter } of evenings) {
    const hold = async (hand) => note(`hand ${(await ask('overlay.hand', { hand })).ok ? 'done' : 'failed'}`);
    await hold(null);
    if (own.odds(0.5)) await hold(subject.secretHand(own, game()));
    for (const hand of hands) {
      await hold(renamed(hand, 'shared', name));
      const followed = presenter.message.overlay.find(({ kind }) => kind === 'hand') ?? {};
      const parts = Object.entries({ ...followed, ...followed.move });
      for (const [part, value] of parts) if (value && value.length !== 0) note(`followed ${part}`);
    }
  }
}

/** Line by line through the referee's whole log, the secret lines too. */
async function replayAll({ ask }) {
  for (let step = -1, next = 0; next !== step;) {
    step = next;
    next = (await ask('replay.look', { step, by: 1, onTv: true })).value.step;
  }
}

/** Gives each evening's messages to the projector. `note` hears what was reached, for the caller to assert on. */
export async function playTwoEvenings(subject, seed, steps, note = () => {}) {
  const pick = pickerFrom(seed);
  const handPick = pickerFrom(seed + 3);
  const dice = sameDice();
  const start = subject.randomStart(pick);
  let bare = new Game(subject.kind.rules, newRecord(start, seed));
  const evenings = [
    await openEvening(subject, 'one', start, seed + 1),
    await openEvening(subject, 'other', start, seed + 2),
  ];
  for (let step = 0; step < steps; step++) {
    for (const evening of evenings) if (evening.pick.odds(0.15)) await takeSecretSteps(subject, evening, note);
    if (pick.odds(0.15)) await useTheConsole(subject, pick, bare, evenings, note);
    if (subject.hands && handPick.odds(0.3)) await tryThingsOut(subject, handPick, bare, evenings, note);
    dice.seed = seed + step;
    bare = await takePublicStep(subject, pick, bare, evenings, note);
    for (const { phones } of evenings) await phones?.afterStep();
    if (evenings.some(({ presenter }) => presenter.shows(SECRET_PICTURE))) note('secret picture');
    if (evenings[0].presenter.message.view.map?.table.picture) note('masked picture');
    if (evenings[0].presenter.message.view.scene?.scars?.length > 0) note('scars');
  }
  for (const { events } of bare.record.entries) for (const { is } of events) note(`event ${is}`);
  for (const { command } of evenings.flatMap(({ game }) => game().record.entries)) {
    if (JSON.stringify(command).includes('-hidden-')) note(`kept a secret ${command.do}`);
  }
  for (const evening of evenings) {
    await evening.ask('tv.freeze', { on: false });
    await evening.ask('replay.look', { step: 0, by: 0, onTv: true });
    await replayAll(evening);
    await evening.store.flush();
  }
  return Promise.all(evenings.map(({ phones, messages }) => phones?.messages() ?? messages));
}
