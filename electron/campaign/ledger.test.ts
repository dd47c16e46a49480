// Plays whole campaigns at random through the console's requests, beside a model of the ledger.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_OPTIONS } from '#shared/battle/terms';
import { EMPTY_SCENE, newHero } from '#shared/scuffle/sheets';
import { pickerFrom } from '../engine/testing/picker';
import { nextTurn } from '../games/scuffle/rules/turn';
import { sessionOn } from '../session/testing/club';
import { temporaryFolder } from '../storage/testing/folder';
import {
  all,
  beginsMission,
  damages,
  flags,
  gains,
  heats,
  joins,
  leaves,
  loses,
  Model,
  namesMission,
  recruits,
  scores,
  switchesVeterans,
  whileIt,
} from './testing/model';

const SEEDS = Array.from({ length: 8 }, (_, index) => index + 1);
const MOVES = 120;
const BATTLE = { table: 'Beacon Hill', ready: false, standing: true, players: { red: '', blue: '' } };

const FLAGS = ['the shield is down', 'the gate is open'];

/** Each outcome sets one flag and clears the other. */
const OUTCOMES = FLAGS.map((set) => ({
  id: set,
  label: set,
  flags: FLAGS.map((flag) => ({ flag, on: flag === set })),
  opens: [],
}));
const PLACES = ['a', 'b', 'c', 'd', 'e'].map((id) => ({
  ...{ id, name: id, at: [0.5, 0.5], begins: 'open', notes: '', outcomes: OUTCOMES, owes: [] },
  game: { kind: 'scuffle', prepared: EMPTY_SCENE },
}));

const gumptionOf = (heroes) => Object.fromEntries(heroes.map(({ id, gumption }) => [id, gumption]));
const fitIn = (units) => units.filter(({ side, lost }) => side === 'blue' && !lost).map(({ id }) => id);

test.each(SEEDS)('the crew, Heat, armies and flags are what the steps that stand come to (seed %i)', async (seed) => {
  const [pick, model, folder] = [pickerFrom(seed), new Model(), temporaryFolder()];
  let club = await sessionOn(folder.store());
  const ask = (name, request) => club.ask(name, request);
  const game = () => club.session.loaded.game;
  const atHome = (change) => ask('party.change', { change });
  const inArmies = (change) => ask('armies.change', { change });
  const anyHero = () => pick.one(Object.keys(model.state.crew));
  /** By id. A scuffle has the times at which it `began` and was last `played`; a battle has its `ending`. */
  const games = {};
  const anyGame = (kind) => pick.one(Object.keys(games).filter((id) => !kind || games[id].kind === kind));
  const answersTo = ({ dice, options, key }) =>
    dice
      ? Object.fromEntries(dice.map((each) => [each.key, pick.whole(1, each.die)]))
      : { [key]: options ? pick.one(options).id : true };
  let names = 0;

  await atHome({ do: 'add-example-crew' });
  await inArmies({ do: 'raise-examples' });
  const { units: raised } = await inArmies({ do: 'set-carrying', on: true });
  const guard = raised[0].id;
  await inArmies({ do: 'refit', unit: guard, troop: { ...raised[0].profile, recovery: 6 } });
  model.raised = fitIn(raised);
  await ask('plan.save', { plan: { map: { is: 'stars', seed }, places: PLACES, secretFlags: [] }, label: 'Plan' });
  const unplayed = PLACES.map(({ id }) => id);

  /** Acts in the open scuffle. A new step's effect is what it did there, by the scuffle's own rules. */
  function inScuffle(intent) {
    const { id } = club.session.game;
    const [before, from] = [game().state, game().timeline.cursor];
    if (club.session.act(intent).verdict.refusals.length > 0) return;
    const known = (games[id] ??= { kind: 'scuffle', began: model.time });
    const { cursor } = game().timeline;
    model.cursors[id] = cursor;
    known.ending = game().state.ending;
    if (intent.do === 'undo' || intent.do === 'redo') return;
    const [moment] = game().timeline.back();
    const after = cursor > from ? moment.after : before;
    const was = gumptionOf(before.heroes);
    const belongsTo = before.mode === 'checks' ? known.began : before.ending === null ? Infinity : known.played;
    const isOfToday = before.mode === 'checks' && known.began > model.state.missionBegan;
    if (before.ending === null || after.ending === null) known.played = model.time;
    if (cursor === from) return;
    const effects = after.heroes.map(({ id, gumption }) => (id in was ? gains(id, gumption - was[id]) : joins(id)));
    model.add(id, all([...effects, heats(after.heat - before.heat, isOfToday ? Infinity : belongsTo)]), cursor);
  }

  function playScuffle() {
    const submit = (command) => inScuffle({ do: 'submit', command });
    for (let left = pick.whole(1, 6); left > 0; left--) {
      const { state, underWay } = game();
      const edits = { harmTaken: pick.whole(0, 2), heat: pick.whole(0, 1) };
      const turn = nextTurn(state);
      pick.weighted([
        [underWay ? 15 : 0, () => inScuffle({ do: 'answer', answers: answersTo(underWay.open) })],
        [4, () => submit(turn ? { ...turn, edits } : { do: 'round', outlook: 'evenly-matched' })],
        [3, () => submit({ do: 'set-gumption', who: anyHero() ?? 'nobody', gumption: pick.whole(0, 3), reason: '' })],
        [2, () => submit({ do: 'set-heat', heat: pick.whole(0, 5) })],
        [1, () => submit({ do: 'add-hero', hero: newHero(`hero-${++names}`, 'Newcomer', 3) })],
        [state.mode === 'checks' ? 0 : 1, () => submit({ do: 'set-ending', ending: state.ending ? null : 'Over' })],
        [4, () => inScuffle({ do: 'undo' })],
        [2, () => inScuffle({ do: 'redo' })],
      ]);
      expectScuffleToAgree();
    }
  }

  function expectScuffleToAgree() {
    const { heroes, heat, ending, mode } = club.session.view().view.scuffle;
    if (ending !== null) return;
    const { crew, ...expected } = model.state;
    expect(crew).toMatchObject(gumptionOf(heroes.filter(({ present }) => present)));
    if (mode !== 'checks') expect(heat).toBe(expected.heat);
  }

  function inBattle(intent) {
    club.session.act(intent);
    model.cursors[club.session.game.id] = game().timeline.cursor;
    const { result, units } = game().state;
    const unit = units.find(({ veteran }) => veteran?.id === guard);
    games[club.session.game.id].ending = result && unit && `${result.outcome} ${unit.permanent - unit.veteran.brought}`;
  }

  async function fight() {
    const { id } = await ask('battle.create', { ...BATTLE, title: `Battle ${++names}`, options: NO_OPTIONS });
    const { damage, kills, hasVeterans, fit } = model.state;
    expect(game().state.units[0].profile.recovery).toBe(hasVeterans && kills >= 3 ? 8 : 6);
    const taken = pick.whole(0, Math.min(5, 14 - damage));
    const battle = (games[id] = { kind: 'battle' });
    const [flag, kind] = [pick.one(FLAGS), pick.one(['set', 'clear'])];
    const rule = {
      id: 's',
      name: '',
      when: { is: 'by hand' },
      effects: [{ kind, what: flag }],
      once: true,
      knownTo: [],
    };
    for (const command of [
      { do: 'begin' },
      { do: 'set-turn', side: 'red', phase: 'action' },
      { do: 'set-rule', rule },
      { do: 'set-unit', unit: 'r1', changes: { permanent: damage + taken } },
      { do: 'fire-rule', rule: 's' },
      { do: 'set-result', outcome: 'red' },
    ]) {
      inBattle({ do: 'submit', command });
      if (command.do === 'fire-rule') model.add(id, flags({ flag, on: kind === 'set' }), game().timeline.cursor);
    }
    // With nothing waived, however few Blue has left.
    expect(game().state.starting.blue).toBeGreaterThan(0);
    const { lines } = await ask('armies.review', { game: id });
    const deeds = { kills: pick.whole(0, 3), repaired: pick.whole(0, damage + taken) };
    const lost = pick.one(lines.filter(({ unit }) => unit.side === 'blue')).unit.id;
    const replaced = fit.length <= 3 || pick.odds(0.5);
    const edits = { [guard]: deeds, [lost]: { destroyed: true, replaced } };
    const reviewed = lines.map(({ proposed }) => ({ ...proposed, ...edits[proposed.unit] }));
    const { units } = await inArmies({ do: 'carry-over', game: id, lines: reviewed });
    const effects = [damages(taken), damages(-deeds.repaired), scores(deeds.kills), loses(lost)];
    if (replaced) effects.push(recruits(units.at(-1).id));
    model.add(
      'armies',
      whileIt(() => battle.ending === `red ${taken}`, all(effects)),
    );
  }

  async function switchVeterans() {
    const on = !model.state.hasVeterans;
    await inArmies({ do: 'set-veterans', on });
    model.add('armies', switchesVeterans(on));
  }

  async function setFlag() {
    const flag = pick.one(FLAGS);
    const change = { flag, on: !model.state.flags[flag] };
    await ask('plan.set-flag', change);
    model.add('plan', flags(change));
  }

  /** The latest confirmation that stands is the one that counts, and it counts in the place of the first. */
  async function confirm(id) {
    const known = games[id];
    if ((await ask('game.open', { id }), club.session.game.metadata.discarded)) return;
    if (!known.ending) inScuffle({ do: 'submit', command: { do: 'set-ending', ending: 'Over' } });
    const latest = () => known.confirmed.findLast(({ step }) => model.stands(step));
    const [outcome, earlier] = [pick.one(OUTCOMES), latest()];
    await ask('plan.confirm', { place: known.place, outcome: outcome.id });
    if (earlier?.outcome === outcome) return;
    const effect = whileIt(
      () => !earlier && known.ending,
      (state) => all(latest().outcome.flags.map(flags))(state),
    );
    known.confirmed.push({ outcome, step: model.add('plan', effect) });
  }

  async function editAtHome() {
    const { crew, heat } = model.state;
    const [who, name, figure, restore] = [anyHero(), `name-${++names}`, pick.whole(0, 3), pick.odds(0.5)];
    const rest = restore ? Object.keys(crew).map((id) => gains(id, 3 - crew[id])) : [];
    const [change, effect] = pick.weighted([
      [
        who && crew[who] !== figure ? 3 : 0,
        () => [{ do: 'set-gumption', who, gumption: figure, reason: '' }, gains(who, figure - crew[who])],
      ],
      [heat === figure ? 0 : 2, () => [{ do: 'set-heat', heat: figure }, heats(figure - heat)]],
      [1, () => [{ do: 'add-hero', hero: newHero(name, name, 3) }, joins(name)]],
      [who ? 0.5 : 0, () => [{ do: 'remove', who }, leaves(who)]],
      [1, () => [{ do: 'name-mission', name }, namesMission(name)]],
      [2, () => [{ do: 'new-mission', name, restore }, all([...rest, beginsMission(name)])]],
    ]);
    await atHome(change);
    model.add('home', effect);
  }

  async function repair() {
    const by = pick.whole(0, 14) - model.state.damage;
    await inArmies({ do: 'set-damage', unit: guard, damage: model.state.damage + by });
    if (by !== 0) model.add('armies', damages(by));
  }

  async function travel(screen) {
    const direction = pick.one(['undo', 'undo', 'redo']);
    // The steps that set the campaign up stay.
    if (direction === 'undo' && model.cursors[screen] === 0) return;
    await (screen === 'plan' ? ask('plan.travel', { direction }) : ask(`${screen}.${direction}`));
    model.travel(screen, direction);
  }

  /** It is a step at home, which does nothing to the crew or the armies. */
  async function discard(id, discarded) {
    if ((await club.session.readGame(id)).metadata.discarded !== discarded) model.add('home');
    await ask('journal.edit', { id, changes: { discarded } });
  }

  async function savedFiles() {
    await club.session.store.flush();
    const files = readdirSync(folder.root, { recursive: true }).filter((file) =>
      /(campaign|games.[^.]+)\.json$/.test(file),
    );
    return Object.fromEntries(files.map((file) => [file, folder.text(file)]));
  }

  async function look(id) {
    const before = await savedFiles();
    await ask('scuffle.checks');
    await ask('replay.open', { id });
    await ask('replay.end');
    await ask('game.open', { id });
    await ask('armies.open');
    await ask('plan.open');
    await ask('home');
    expect(await savedFiles()).toEqual(before);
  }

  async function restart() {
    await club.labels();
    await club.session.store.flush();
    club = await sessionOn(folder.store());
  }

  async function startScuffle() {
    const place = pick.odds(0.7) ? unplayed.pop() : undefined;
    const heroes = Object.keys(model.state.crew);
    const { id } = await (place ? ask('plan.play', { place }) : ask('scuffle.create', { scene: EMPTY_SCENE, heroes }));
    games[id] = { kind: 'scuffle', began: model.time, played: model.time, place, confirmed: [] };
  }

  for (let move = 0; move < MOVES; move++) {
    const [scuffle, battle, any] = [anyGame('scuffle'), anyGame('battle'), anyGame()];
    const planned = pick.one(Object.keys(games).filter((id) => games[id].place));
    await pick.weighted([
      [2, () => startScuffle().then(playScuffle)],
      [2, () => ask('scuffle.checks').then(playScuffle)],
      [scuffle ? 8 : 0, () => ask('game.open', { id: scuffle }).then(playScuffle)],
      [2, fight],
      [1, switchVeterans],
      [battle ? 2 : 0, () => ask('game.open', { id: battle }).then(() => inBattle({ do: pick.one(['undo', 'redo']) }))],
      [planned ? 3 : 0, () => confirm(planned)],
      [1, setFlag],
      [4, editAtHome],
      [1, repair],
      [4, () => travel(pick.one(['home', 'armies', 'plan']))],
      [any ? 1 : 0, () => discard(any, pick.odds(0.7))],
      [any ? 1 : 0, () => look(any)],
      [1, restart],
    ]);
    const { missionBegan, ...expected } = model.state;
    const figures = ({ crew, heat, mission }, { units, hasVeterans }, set) => ({
      ...{ crew: gumptionOf(crew), heat, mission, flags: Object.fromEntries(set.map((flag) => [flag, true])) },
      ...{ damage: units[0].damage, kills: units[0].kills, hasVeterans, fit: fitIn(units) },
    });
    // First as the session has kept it up to date, then as the screens read it afresh.
    const { party, state } = club.session.ledger;
    expect(figures(party, state, state.flags), `move ${move}`).toEqual(expected);
    if (pick.odds(0.7)) continue;
    const [home, armies, listed] = [await ask('home'), await ask('armies.open'), await ask('plan.flags')];
    expect(
      figures(
        home.party,
        armies,
        listed.flatMap(({ flag, on }) => (on ? flag : [])),
      ),
    ).toEqual(expected);
  }
  await club.labels();
});
