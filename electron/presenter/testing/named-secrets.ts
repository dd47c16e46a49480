// Each game with a name and a picture of its own for everyone in it, and with commands that hide them late. A subject gives:
//   kind, randomStart(pick, names), randomCommand(pick, state, underWay, names)   as for random play
//   castOf(state)      everyone who can be secret, as { name, hidden }
//   titleOf(state)     the title that the app would give the game
//   printouts(step)    the requests that the players' sheets are made from
//   randomHand(pick, state)   optional: what the referee might be trying out
import { SIDES } from '#shared/battle/terms';
import { encloses } from '#shared/geometry/polygons';
import { AS_PUBLIC } from '#shared/game/viewer';
import { mapOn } from '#shared/scuffle/map/changes';
import { battleKind } from '../../games/battle/kind';
import * as battles from '../../games/battle/testing/random-battles';
import { randomHand } from '../../games/battle/testing/random-hands';
import { randomArea } from '../../games/battle/testing/random-rules';
import { scuffleKind } from '../../games/scuffle/kind';
import { DECK, piece, randomMapChange } from '../../games/scuffle/testing/maps';
import * as scuffles from '../../games/scuffle/testing/random-scuffles';

export const NAME = /Zq\d{4}/;

export const pictureOf = (name) => `${name.slice(2).padStart(64, 'a')}.webp`;

/** Hands out names that occur nowhere else. */
export function uniqueNames() {
  const [given, fighters] = [[], []];
  const other = () => given[given.push(`Zq${1000 + given.length}`) - 1];
  return {
    /** Troops of a battle's roster, each to be added once. */
    reserves: [],
    fresh: () => fighters[fighters.push(other()) - 1],
    /** For a threat, goal or character. An opponent who took its name would be someone else, and the name not unique. */
    other,
    /** One who has left the game, to come back under a new id. */
    returning: (pick, cast) => pick.one(fighters.filter((name) => !cast.some((each) => each.name === name))),
  };
}

const troopCalled = (name, profile) => ({
  ...profile,
  name,
  picture: pictureOf(name),
  ...(profile.event && { event: { ...profile.event, name: `${name} trick` } }),
});

const veteranCalled = (name, { profile }) => ({
  veteran: { id: name, name, brought: 0 },
  profile: troopCalled(name, profile),
});

const unitsOf = ({ units }) =>
  units.map(({ profile, hidden, status, number }) => ({
    name: profile.name,
    hidden: hidden === true || (status === 'reserve' && number === 0),
  }));

const rulesOf = ({ specialRules = [], areas = [] }) =>
  [...specialRules, ...areas].map(({ name, knownTo }) => ({ name, hidden: knownTo.length < 2 }));

/** The same rule or area, made known or secret, or else a new one. It is never removed, or its name would be forgotten. */
function namedRuleCommand(pick, { specialRules = [], areas = [] }, command, names) {
  const [field, things] = command.do.endsWith('rule') ? ['rule', specialRules] : ['area', areas];
  const old = things.find(({ id }) => id === (command[field].id ?? command[field]));
  if (old) return { do: `set-${field}`, [field]: { ...old, knownTo: pick.one([[], ['red'], [...SIDES]]) } };
  return command[field].id ? { ...command, [field]: { ...command[field], name: names.fresh() } } : command;
}

export const namedBattles = {
  kind: battleKind,
  castOf: (battle) => [...unitsOf(battle), ...rulesOf(battle)],
  randomHand,
  titleOf: ({ rules }) => rules.name,
  printouts: (step) => [['print.battle', { viewer: AS_PUBLIC, step }]],
  randomStart(pick, names) {
    const battle = battles.randomUmpiredBattle(pick);
    names.reserves = Array.from({ length: 12 }, (_, index) => `Zq${9000 + index}`);
    return {
      ...battle,
      roster: [...battle.roster, ...names.reserves.map((name) => troopCalled(name, pick.one(battle.roster)))],
      units: battle.units.map((unit) => ({ ...unit, ...veteranCalled(names.fresh(), unit) })),
      specialRules: (battle.specialRules ?? []).map((rule) => ({ ...rule, name: names.fresh() })),
      areas: [...(battle.areas ?? []), randomArea(pick, 'a3', names.fresh())],
    };
  },
  randomCommand(pick, whole, underWay, names) {
    const battle = { ...whole, roster: whole.roster.filter(({ name }) => !NAME.test(name)) };
    const reserve = () => ({ do: 'add-unit', side: pick.one(SIDES), profile: names.reserves.pop() ?? 'Nobody' });
    const unit = pick.one(battle.units)?.id ?? 'nobody';
    const recruit = (name = names.fresh()) => veteranCalled(name, { profile: pick.one(battle.roster) });
    const field = (name, hidden) => ({ do: 'field-unit', side: pick.one(SIDES), ...recruit(name), hidden });
    const command = pick.weighted([
      [20, () => battles.randomCommand(pick, battle, underWay)],
      [3, () => ({ do: 'set-hidden', unit, hidden: true })],
      [1, () => ({ do: 'remove-unit', unit })],
      [
        2,
        () => (battle.phase === 'set-up' ? field(names.returning(pick, unitsOf(battle)), pick.odds(0.6)) : reserve()),
      ],
    ]);
    if (/^(set|remove)-(rule|area)$/.test(command.do)) return namedRuleCommand(pick, battle, command, names);
    if (command.do === 'field-army') return { ...command, army: command.army.map(() => recruit()) };
    return command.do === 'field-unit' && !NAME.test(command.profile.name) ? field(undefined, false) : command;
  },
};

const opponentCalled = (name, opponent) => ({
  ...opponent,
  name,
  portrait: { kind: 'picture', picture: pictureOf(name) },
  traits: opponent.traits.map((trait) => ({ ...trait, name: `${name} ${trait.name}` })),
});

const characterCalled = (name, character) => ({
  ...character,
  name,
  portrait: { kind: 'picture', picture: pictureOf(name) },
});

/** The true name of one in disguise is as secret as that of one who is hidden. */
const membersOf = ({ opponents, threats, goals, characters }) =>
  [...opponents, ...threats, ...goals, ...characters].map(({ name, shown, hidden, alias }) => ({
    name,
    hidden: shown === 'hidden' || hidden === true || Boolean(alias),
  }));

const withNames = (scuffle, names) => ({
  ...scuffle,
  carries: false,
  opponents: scuffle.opponents.map((opponent) => opponentCalled(names.fresh(), opponent)),
  threats: scuffle.threats.map((threat) => ({ ...threat, name: names.other() })),
  goals: scuffle.goals.map((goal) => ({ ...goal, name: names.other() })),
  characters: scuffle.characters.map((character) => characterCalled(names.other(), character)),
});

export const namedScuffles = {
  kind: scuffleKind,
  castOf: (scuffle) =>
    membersOf(scuffle).map(({ name, hidden }) => ({ name, hidden: hidden || isUnderCover(scuffle, name) })),
  titleOf: ({ opponents }) => opponents[0]?.name ?? 'Tonight',
  printouts: () => [],
  randomStart: (pick, names) => withNames({ ...scuffles.randomScuffle(pick), mode: 'scuffle' }, names),
  randomCommand(pick, scuffle, underWay, names) {
    const who = pick.one(scuffle.opponents)?.id ?? 'nobody';
    const command = pick.weighted([
      [20, () => scuffles.randomCommand(pick, scuffle, underWay)],
      [2, () => ({ do: 'edit-opponent', who, changes: { shown: pick.one(['hidden', 'hidden', 'name', 'figures']) } })],
      [
        1,
        () => ({ do: 'edit-threat', who: pick.one(scuffle.threats)?.id ?? who, changes: { hidden: pick.odds(0.6) } }),
      ],
    ]);
    if (command.do === 'add-threat') return { ...command, threat: { ...command.threat, name: names.other() } };
    if (command.do === 'add-goal') return { ...command, goal: { ...command.goal, name: names.other() } };
    if (command.do === 'add-character')
      return { ...command, character: characterCalled(names.other(), command.character) };
    if (command.do === 'add-group')
      return { ...command, opponents: command.opponents.map((opponent) => opponentCalled(names.fresh(), opponent)) };
    if (command.do !== 'add-opponent') return command;
    const returning = names.returning(pick, membersOf(scuffle));
    const name = returning && pick.odds(0.5) ? returning : names.fresh();
    return { ...command, opponent: opponentCalled(name, command.opponent) };
  },
};

export const namedScenes = {
  ...namedScuffles,
  titleOf: ({ characters }) => characters[0]?.name ?? 'Tonight',
  randomStart: (pick, names) => withNames(scuffles.randomScene(pick), names),
};

const isUnderCover = ({ map, markers, opponents, characters }, name) =>
  !!map &&
  markers.some(
    ({ id, at }) =>
      [...opponents, ...characters].some((each) => each.id === id && each.name === name) &&
      map.revealed.filter((outline) => encloses(outline, at)).length % 2 === 0,
  );

const MAP_NAME = 'Zq8000';

/** The map's name and its whole picture are secret throughout, as its last room is never revealed. */
export const namedRooms = {
  ...namedScuffles,
  castOf: (scuffle) => [{ name: MAP_NAME, hidden: true }, ...namedScuffles.castOf(scuffle)],
  randomStart(pick, names) {
    const { table, ...map } = mapOn({ ...DECK, picture: pictureOf(MAP_NAME) }, MAP_NAME, MAP_NAME);
    const terrain = [...table.terrain, piece('40,9 60,9 60,12', MAP_NAME)];
    const start = (pick.odds(0.3) ? namedScenes : namedScuffles).randomStart(pick, names);
    return { ...start, board: true, map: { ...map, table: { ...table, terrain } } };
  },
  randomCommand(pick, scuffle, ...rest) {
    const command = pick.odds(0.4)
      ? randomMapChange(pick, scuffle, pick.one([...scuffle.opponents, ...scuffle.characters])?.id ?? 'nobody')
      : namedScuffles.randomCommand(pick, scuffle, ...rest);
    return command.do === 'set-map' ? { do: 'size-markers', across: 3 } : command;
  },
};
