// Each game's secrets, as subjects for `playTwoEvenings`.
import { enemyOf, forEachSide, SIDES } from '#shared/battle/terms';
import { aliasCalled, newCharacter, newGoal, newOpponentSheet, newThreat, opponentFrom } from '#shared/scuffle/sheets';
import { battleKind } from '../../games/battle/kind';
import { NOBODY, randomHand } from '../../games/battle/testing/random-hands';
import { randomArea } from '../../games/battle/testing/random-rules';
import * as battles from '../../games/battle/testing/random-battles';
import { scuffleKind } from '../../games/scuffle/kind';
import * as scuffles from '../../games/scuffle/testing/random-scuffles';
import { SECRET_PICTURE } from './worlds';

const submit = (command) => ({ do: 'submit', command });
const isOwn = ({ id }) => id.includes('-hidden-');
const someWords = (pick) => `Secret ${pick.whole(1, 1e6)}`;
const upTo = (pick, most, make) => Array.from({ length: pick.whole(0, most) }, (_, index) => make(index + 1));

/** Anywhere among the others, since their order must not matter either. */
const mixedIn = (pick, items, extras) =>
  extras.reduce((all, extra) => all.toSpliced(pick.whole(0, all.length), 0, extra), items);

/** Well away from the objectives, which lie in the middle. */
const outOfTheWay = (pick) => [pick.one([pick.whole(3, 12), pick.whole(48, 57)]), pick.whole(3, 57), 0];

function hiddenUnit(pick, battle, side, id, profile) {
  const condition = { temporary: 0, permanent: pick.one([0, 4, 11]), yellow: false, red: pick.odds(0.2) };
  const at = battle.tape ? [0, 0, 0] : outOfTheWay(pick);
  return { ...condition, id, side, number: 0, hidden: true, status: 'on-table', profile, at };
}

function withUnits(pick, battle, added) {
  const joined = (side) =>
    battle.phase === 'set-up' ? 0 : added.filter((unit) => unit.side === side && !unit.late).length;
  const starting = forEachSide((side) => battle.starting[side] + joined(side));
  return { ...battle, starting, units: mixedIn(pick, battle.units, added) };
}

/** Whether the score, which is public, changes with every unit that comes or goes. */
const scoreCountsAll = ({ phase, rules }) =>
  phase === 'set-up' || SIDES.some((side) => rules.sides[side].goals.some(({ kind }) => kind === 'survive'));

const ownUnits = ({ state }, side) =>
  state.units.filter((unit) => isOwn(unit) && unit.hidden && (!side || unit.side === side));

function hiddenAction(pick, game) {
  const { id: unit = 'nobody', red, at = [0, 0] } = pick.one(ownUnits(game, game.state.side)) ?? {};
  if (red) return submit({ do: 'clear-red', unit });
  const path = [battles.poseNear(pick, at, 2)];
  return submit(game.state.tape ? { do: 'tape-move', unit, leaves: false } : { do: 'move', unit, path });
}

const ownArea = (pick, count) => randomArea(pick, `own-${count}`, someWords(pick), pick.one([[], ['red']]));

/** Whatever it does, it does out of the players' sight. */
const ownRule = (pick, count) => ({
  id: `own-${count}`,
  name: someWords(pick),
  when: { is: 'by hand' },
  effects: [{ kind: 'note', text: someWords(pick) }],
  once: false,
  knownTo: pick.one([[], ['blue']]),
});

const isOwnThing = (thing) => /^own-/.test(thing?.id ?? thing);

export const secretBattles = {
  kind: battleKind,
  randomCommand: battles.randomCommand,
  randomStart(pick) {
    const battle = battles.randomUmpiredBattle(pick);
    const shared = SIDES.map((side) => hiddenUnit(pick, battle, side, `${side}-shared-1`, pick.one(battle.roster)));
    return withUnits(pick, battle, shared);
  },
  withSecrets(pick, battle) {
    const profile = () => ({ ...pick.one(battle.roster), name: someWords(pick), picture: SECRET_PICTURE });
    const unit = (side, count) => hiddenUnit(pick, battle, side, `${side[0]}-hidden-${count}`, profile());
    // The score is public, so both evenings start as strong. Latecomers do not count towards that.
    const latecomers = (side) =>
      upTo(pick, scoreCountsAll(battle) ? 0 : 2, (count) => ({ ...unit(side, 2 + count), late: true }));
    const own = SIDES.flatMap((side) => [unit(side, 1), unit(side, 2), ...latecomers(side)]);
    // Adding a troop unseen as one of its kind leaves is a way of hiding that unit, so newcomers are a kind apart.
    const newcomer = profile();
    const lurker = () => ({ profile: newcomer.name, at: outOfTheWay(pick), hidden: true });
    const reserve = {
      ...unit('blue', 9),
      id: 'b-reserve',
      hidden: undefined,
      status: 'reserve',
      group: someWords(pick),
    };
    return {
      ...withUnits(pick, battle, [...own, reserve]),
      specialRules: mixedIn(
        pick,
        battle.specialRules ?? [],
        upTo(pick, 2, (count) => ownRule(pick, count)),
      ),
      areas: mixedIn(
        pick,
        battle.areas ?? [],
        upTo(pick, 2, (count) => ownArea(pick, count)),
      ),
      roster: [...battle.roster, newcomer],
      readyForces: forEachSide((side) => mixedIn(pick, battle.readyForces[side], [lurker()])),
      notes: someWords(pick),
      pins: upTo(pick, 2, (count) => ({ id: `pin-${count}`, at: [count, 9], text: someWords(pick) })),
    };
  },
  secretSteps(pick, game) {
    const { state: battle, underWay } = game;
    const unit = pick.one(ownUnits(game))?.id ?? 'nobody';
    const profile = battle.roster.at(-1).name;
    const attacker = pick.one(ownUnits(game, battle.side));
    const target = pick.one(battle.units.filter(({ side }) => side === enemyOf(battle.side)));
    const calledOff = [
      submit({ do: 'attack', primary: attacker?.id ?? 'nobody', support: [], target: target?.id ?? 'nobody' }),
      { do: 'answer', answers: { 'attack-1': 1 } },
      { do: 'cancel' },
    ];
    if (battle.phase === 'action' && !underWay && pick.odds(0.4)) return calledOff;
    const comingAndGoing = [
      { do: 'add-unit', side: pick.one(SIDES), profile, at: outOfTheWay(pick), hidden: true },
      { do: 'remove-unit', unit: pick.one(ownUnits(game).filter(({ late }) => late))?.id ?? 'nobody' },
    ];
    return [
      submit(
        pick.one([
          ...(scoreCountsAll(battle) ? [] : comingAndGoing),
          { do: 'set-unit', unit, changes: { at: outOfTheWay(pick), permanent: pick.whole(0, 12), yellow: true } },
          { do: 'set-pin', pin: { id: `pin-${pick.whole(1, 3)}`, at: [9, pick.whole(0, 60)], text: someWords(pick) } },
          { do: 'set-notes', notes: someWords(pick) },
          { do: 'set-rule', rule: ownRule(pick, pick.whole(1, 3)) },
          { do: 'set-area', area: ownArea(pick, pick.whole(1, 3)) },
          { do: 'skip-rule', rule: `own-${pick.whole(1, 2)}` },
          { do: 'throw-dice', rolls: [{ sides: 100, face: pick.whole(1, 100) }], plus: 1, secret: true },
        ]),
      ),
    ];
  },
  veiled: (_, { state, underWay }) =>
    state.phase === 'action' && !underWay && { plain: submit({ do: 'pass' }), own: hiddenAction },
  withoutSecrets: (battle) => ({
    ...battle,
    units: battle.units.filter((unit) => !(isOwn(unit) && unit.hidden) && unit.id !== 'b-reserve'),
    specialRules: battle.specialRules?.filter((rule) => !isOwnThing(rule)) ?? [],
    areas: battle.areas?.filter((area) => !isOwnThing(area)) ?? [],
    starting: null,
    roster: null,
    readyForces: null,
    notes: null,
    pins: null,
  }),
  isSecretCommand: (command) =>
    ['set-pin', 'remove-pin', 'set-notes'].includes(command.do) ||
    isOwnThing(command.rule ?? command.area) ||
    (command.do === 'throw-dice' && command.plus === 1) ||
    (command.do === 'add-unit' && command.hidden) ||
    (['set-unit', 'remove-unit'].includes(command.do) && isOwn({ id: command.unit })),
  share(pick) {
    const from = [pick.whole(0, 60), pick.whole(0, 60)];
    return pick.one([null, { kind: 'sight-tool', from, to: from }, { kind: 'ruler', from, to: [30, 30] }]);
  },
  hands: (pick, battle) => [randomHand(pick, battle), randomHand(pick, battle)],
  secretHand: (pick, game) => randomHand(pick, game.state, pick.one(ownUnits(game)) ?? NOBODY),
};

const someTraits = (pick) =>
  upTo(pick, 2, () => ({ name: someWords(pick), shift: pick.whole(-1, 2), harm: pick.whole(0, 2) }));

const hiddenOpponent = (pick, id) => ({
  ...opponentFrom(id, newOpponentSheet(someWords(pick), pick.whole(1, 9), pick.whole(0, 3))),
  traits: someTraits(pick),
  portrait: { kind: 'picture', picture: SECRET_PICTURE },
  shown: 'hidden',
});

const hiddenThreat = (pick, id) => ({ ...newThreat(id, someWords(pick), pick.one([null, 1, 3])), hidden: true });

const hiddenGoal = (pick, id) => ({ ...newGoal(id, someWords(pick), pick.whole(1, 4)), hidden: true });

const trueSelf = (pick) => ({ name: someWords(pick), portrait: { kind: 'picture', picture: SECRET_PICTURE } });

const hiddenCharacter = (pick, id) => ({ ...newCharacter(id, ''), ...trueSelf(pick), hidden: true });

const withNotes = (items, note) => items.map((item) => ({ ...item, note: note() }));
const openOnes = (items) =>
  withNotes(
    items.filter((item) => !isOwn(item)),
    () => '',
  );

const shiftOf = (steps) => steps.reduce((sum, { shift }) => sum + shift, 0);
const traitsFaced = ({ opponents }, facing) => opponents.find(({ id }) => id === facing?.id)?.traits ?? [];
const facesOpenly = ({ facing }) => facing !== null && !isOwn(facing);
const isOwnGoal = (id) => isOwn({ id: id ?? '' });
const plainTurn = ({ towards, ...turn }) => ({
  ...turn,
  steps: [],
  ...(!isOwnGoal(towards?.goal) && { towards }),
  ...(!facesOpenly(turn) && { facing: null, harmDealt: 0 }),
});

/** A turn for a secret goal is one that is spent on something unsaid. */
const veiledGoal = (command) => ({
  plain: submit({ ...command, goal: null, spentOn: '' }),
  own(pick, { state }) {
    const goal = pick.one(state.goals.filter(isOwn))?.id ?? null;
    return submit({ ...command, goal, spentOn: goal ? null : '' });
  },
});

/**
 * The rung that the referee calls and the Harm that the hero takes are public. Behind them stands a hidden opponent of
 * any difficulty, a hidden threat or nothing, and a step of the referee's makes up the difference.
 */
function veiledTurn(pick, { underWay }) {
  if (underWay?.command.do !== 'resolve') return null;
  if (pick.odds(0.4)) return veiledGoal(underWay.command);
  const called = pick.whole(-1, 2);
  const edits = { harmTaken: pick.whole(0, 1) };
  const against = (facing, shift) => submit({ ...underWay.command, facing, steps: [{ name: 'Odds', shift }], edits });
  return {
    plain: against(null, called),
    own(pick, { state }) {
      const facings = (kind, items) => items.filter(isOwn).map(({ id }) => ({ kind, id }));
      const facing = pick.one([...facings('opponent', state.opponents), ...facings('threat', state.threats)]) ?? null;
      return against(facing, called - shiftOf(traitsFaced(state, facing)));
    },
  };
}

export const secretScuffles = {
  kind: scuffleKind,
  randomStart: (pick) => ({ ...scuffles.randomScuffle(pick), carries: false }),
  randomCommand: scuffles.randomCommand,
  withSecrets(pick, scuffle) {
    const note = () => someWords(pick);
    const opponents = upTo(pick, 3, (count) => hiddenOpponent(pick, `o-hidden-${count}`));
    const threats = upTo(pick, 3, (count) => hiddenThreat(pick, `t-hidden-${count}`));
    const goals = [1, 2].map((count) => hiddenGoal(pick, `g-hidden-${count}`));
    const characters = upTo(pick, 2, (count) => hiddenCharacter(pick, `c-hidden-${count}`));
    const disguised = scuffle.opponents.map((each) => (each.alias ? { ...each, ...trueSelf(pick) } : each));
    const rehearsed = scuffle.characters.map((each) => ({ ...each, lines: [note()] }));
    return {
      ...scuffle,
      note: note(),
      goals: withNotes(mixedIn(pick, scuffle.goals, goals), note),
      characters: withNotes(mixedIn(pick, rehearsed, characters), note),
      opponents: withNotes(mixedIn(pick, disguised, opponents), note),
      threats: withNotes(mixedIn(pick, scuffle.threats, threats), note),
    };
  },
  secretSteps(pick, { state }) {
    const who = pick.one(state.opponents.filter(isOwn))?.id ?? 'nobody';
    const anyone = pick.one(state.opponents)?.id ?? 'nobody';
    const disguised = pick.one(state.opponents.filter(({ alias }) => alias))?.id ?? 'nobody';
    const command = pick.one([
      { do: 'edit-opponent', who: disguised, changes: trueSelf(pick) },
      { do: 'add-goal', goal: hiddenGoal(pick, `g-hidden-${pick.whole(4, 99)}`) },
      { do: 'set-progress', who: 'g-hidden-1', filled: pick.whole(0, 4) },
      { do: 'add-character', character: hiddenCharacter(pick, `c-hidden-${pick.whole(4, 99)}`) },
      { do: 'edit-character', who: pick.one(state.characters)?.id ?? 'nobody', changes: { lines: [someWords(pick)] } },
      { do: 'add-opponent', opponent: hiddenOpponent(pick, `o-hidden-${pick.whole(4, 99)}`) },
      { do: 'add-threat', threat: hiddenThreat(pick, `t-hidden-${pick.whole(4, 99)}`) },
      { do: 'remove', who },
      { do: 'edit-opponent', who, changes: { traits: someTraits(pick) } },
      { do: 'place', who, at: [pick.whole(0, 64), pick.whole(0, 36)] },
      { do: 'set-gumption', who, gumption: pick.whole(0, 3), reason: someWords(pick) },
      { do: 'edit-opponent', who: anyone, changes: { note: someWords(pick) } },
      { do: 'set-scene', changes: { note: someWords(pick) } },
    ]);
    return [submit(command)];
  },
  veiled: veiledTurn,
  plainCommand(given, scuffle) {
    const command = isOwnGoal(given.goal) ? { ...given, goal: null, spentOn: given.spentOn ?? '' } : given;
    if (command.do !== 'resolve' || facesOpenly(command)) return command;
    return { ...command, facing: null, steps: shiftOf([...command.steps, ...traitsFaced(scuffle, command.facing)]) };
  },
  withoutSecrets: (scuffle) => ({
    ...scuffle,
    note: '',
    opponents: openOnes(scuffle.opponents).map((each) => (each.alias ? { ...each, name: '', portrait: null } : each)),
    goals: openOnes(scuffle.goals),
    characters: openOnes(scuffle.characters).map((each) => ({ ...each, lines: [] })),
    threats: openOnes(scuffle.threats),
    markers: openOnes(scuffle.markers),
    turns: scuffle.turns.map(plainTurn),
    last: scuffle.last && plainTurn(scuffle.last),
  }),
  isSecretCommand: (command) => command.do !== 'resolve' && /-hidden-|"Secret \d/.test(JSON.stringify(command)),
};

/** Disguises go on and come off all evening. Only one whose true name both evenings share can be unmasked. */
export const secretDisguises = {
  ...secretScuffles,
  randomStart: (pick) => ({
    ...secretScuffles.randomStart(pick),
    mode: 'scuffle',
    opponents: ['o1', 'o2', 'o3'].map((id) => opponentFrom(id, newOpponentSheet(`Foe ${id}`, 6, 1))),
  }),
  randomCommand(pick, scuffle, underWay) {
    const opponent = pick.one(scuffle.opponents);
    if (!opponent || pick.odds(0.4)) return scuffles.randomCommand(pick, scuffle, underWay);
    const members = [opponent.id];
    return opponent.alias
      ? { do: 'unmask', members }
      : { do: 'edit-group', members, changes: { alias: aliasCalled('A cook') } };
  },
};

export const secretScenes = {
  ...secretScuffles,
  randomStart: (pick) => ({ ...scuffles.randomScene(pick), carries: false }),
};
