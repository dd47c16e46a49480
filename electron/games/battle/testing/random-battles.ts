// Starting states and commands for random play: mostly sensible, so that battles get somewhere, and often not.
import { enemyOf, hasToken, SIDES } from '#shared/battle/terms';
import { writtenWalls } from '#shared/battle/written';
import { startingBattle, TABLE_NAMES, starterRoster } from '../content/catalogue';
import { onTable } from '../rules/units';
import { randomRuleCommand, withRandomRules } from './random-rules';

const randomOptions = (pick) => ({
  cover: pick.one([0, 0, 2]),
  supportSeesTargetOnly: pick.odds(0.3),
  redWinsWhenBlueCannot: pick.odds(0.5),
});

/** Half of all poses are on whole centimetres and right angles, where things touch exactly. */
export function poseNear(pick, [x, y], within) {
  const number = pick.odds(0.5) ? pick.whole : pick.number;
  const degrees = pick.one([0, 0, 0, 90, pick.number(-400, 400)]);
  return [Math.round(x) + number(-within, within), Math.round(y) + number(-within, within), degrees];
}

const anywhere = (pick) => poseNear(pick, [30, 30], 32);

export function randomBattle(pick, tape = pick.odds(0.25)) {
  const battle = startingBattle({ table: pick.one(TABLE_NAMES), ready: pick.odds(0.6), options: randomOptions(pick) });
  const corner = poseNear(pick, [30, 30], 20);
  const stretch = () => [corner, poseNear(pick, corner, 8)].map(([x, y]) => [x, y]);
  const [wall, door] = writtenWalls.parse([stretch(), stretch()]);
  const noted = (profile) => (pick.odds(0.15) ? { ...profile, doubles: { kind: 'note', text: 'By hand' } } : profile);
  const ranged = (profile) => (pick.odds(0.15) ? { ...profile, range: 20 } : profile);
  // Worn units, so that a few hundred steps can finish a battle.
  const worn = (unit) => ({ ...unit, permanent: pick.one([0, 5, 9, 13]), profile: noted(ranged(unit.profile)) });
  const table = { ...battle.table, walls: [wall, { ...door, door: 'closed' }] };
  return { ...battle, table, units: battle.units.map(worn), ...(tape && { tape }) };
}

/** Half of these have scenario rules, areas and reserves. */
export function randomUmpiredBattle(pick) {
  const battle = randomBattle(pick);
  return pick.odds(0.5) ? withRandomRules(pick, battle) : battle;
}

const anyId = (pick, battle) => pick.one([...battle.units.map(({ id }) => id), 'nobody']);

const idAmong = (pick, battle, units) =>
  units.length > 0 && pick.odds(0.9) ? pick.one(units).id : anyId(pick, battle);

const readyUnits = (battle) => onTable(battle, battle.side).filter((unit) => !hasToken(unit));

export function randomMove(pick, battle) {
  const id = idAmong(pick, battle, readyUnits(battle));
  let at = battle.units.find((unit) => unit.id === id)?.at ?? [30, 30];
  const forwards = battle.side === 'red' ? 4 : -6;
  const legs = pick.odds(0.02) ? 0 : pick.one([1, 1, 1, 2, 3]);
  const path = Array.from({ length: legs }, () => (at = poseNear(pick, [at[0], at[1] + forwards], pick.one([3, 10]))));
  return { do: 'move', unit: id, path };
}

function randomAttack(pick, battle) {
  const primary = idAmong(pick, battle, readyUnits(battle));
  const friends = pick.some(readyUnits(battle), pick.one([0, 0, 0.4])).filter(({ id }) => id !== primary);
  const support = [...friends.map(({ id }) => id), ...(pick.odds(0.1) ? [anyId(pick, battle)] : [])];
  return { do: 'attack', primary, support, target: idAmong(pick, battle, onTable(battle, enemyOf(battle.side))) };
}

export function randomDeploy(pick, battle) {
  const at = poseNear(pick, [pick.whole(0, 60), pick.one([8, 52])], 8);
  return { do: 'deploy', unit: anyId(pick, battle), at };
}

function randomRecruit(pick, battle) {
  const profile = pick.one([...battle.roster.map(({ name }) => name), 'Nobody']);
  return { do: 'add-unit', side: pick.one(SIDES), profile, ...(pick.odds(0.5) ? { at: anywhere(pick) } : {}) };
}

const randomVeteran = (pick, battle) => ({
  veteran: { id: `v${pick.whole(1, 8)}`, name: pick.one(['The Old Guard', 'Nellie']), brought: pick.one([0, 4, 14]) },
  profile: pick.one(battle.roster),
});

function randomFielding(pick, battle) {
  const side = pick.one(SIDES);
  const army = Array.from({ length: pick.whole(0, 9) }, () => randomVeteran(pick, battle));
  if (pick.odds(0.5)) return { do: 'field-army', side, army };
  return { do: 'field-unit', side, ...randomVeteran(pick, battle), ...(pick.odds(0.3) ? { at: anywhere(pick) } : {}) };
}

function randomChanges(pick) {
  const changes = {
    at: pick.odds(0.5) ? anywhere(pick) : poseNear(pick, [pick.whole(5, 55), 3], 1),
    temporary: pick.whole(0, 16),
    permanent: pick.whole(0, 16),
    yellow: pick.odds(0.3),
    red: pick.odds(0.5),
    status: pick.one(['on-table', 'on-table', 'destroyed', 'exited']),
  };
  return Object.fromEntries(pick.some(Object.entries(changes), 0.35));
}

const setUpCommand = (pick, battle) =>
  pick.weighted([
    [3, () => ({ do: 'take-ready-force', side: pick.one(SIDES) })],
    [3, () => randomRecruit(pick, battle)],
    [3, () => randomFielding(pick, battle)],
    [1, () => ({ do: 'remove-unit', unit: anyId(pick, battle) })],
    [5, () => randomDeploy(pick, battle)],
    [0.5, () => ({ do: 'set-table', change: { removed: pick.some(battle.table.terrain, 0.1).map(({ id }) => id) } })],
    [0.3, () => ({ do: 'set-placing', pieces: pick.one([3, null, null]) })],
    [3, () => ({ do: 'begin' })],
  ]);

function actionCommand(pick, battle) {
  const flagged = onTable(battle, battle.side).filter(({ red }) => red);
  return pick.weighted([
    [battle.tape ? 1 : 10, () => randomMove(pick, battle)],
    [
      battle.tape ? 10 : 0.5,
      () => ({ do: 'tape-move', unit: idAmong(pick, battle, readyUnits(battle)), leaves: pick.odds(0.2) }),
    ],
    [14, () => randomAttack(pick, battle)],
    [readyUnits(battle).length > 2 ? 1 : 15, () => ({ do: 'clear-yellow' })],
    [flagged.length > 0 ? 3 : 0.5, () => ({ do: 'clear-red', unit: idAmong(pick, battle, flagged) })],
    [0.5, () => ({ do: 'pass' })],
  ]);
}

const refereeCommand = (pick, battle) =>
  pick.weighted([
    [12, () => ({ do: 'set-unit', unit: anyId(pick, battle), changes: randomChanges(pick) })],
    [1, () => randomRecruit(pick, battle)],
    [1, () => ({ do: 'remove-unit', unit: anyId(pick, battle) })],
    [2, () => ({ do: 'set-turn', side: pick.one(SIDES), phase: pick.one(['event', 'action', 'recovery']) })],
    [0.5, () => ({ do: 'set-result', outcome: pick.one([...SIDES, 'draw', null]) })],
    [1, () => ({ do: 'set-options', changes: randomOptions(pick) })],
    [1, () => ({ do: 'set-door', wall: pick.one(['w1', 'w2', 'w2']), open: pick.odds(0.5) })],
    [6, () => ({ do: 'set-hidden', unit: anyId(pick, battle), hidden: pick.odds(0.8) })],
    [1, () => ({ do: 'set-pin', pin: { id: pick.one(['p1', 'p2']), at: [5, 5], text: pick.one(['', 'Mines']) } })],
    [1, () => ({ do: 'remove-pin', pin: pick.one(['p1', 'p2']) })],
    [0.5, () => ({ do: 'set-notes', notes: 'The bridge is mined.' })],
    [battle.tape ? 4 : 0.2, () => ({ do: 'set-cover', unit: anyId(pick, battle), covered: pick.odds(0.7) })],
    [
      battle.tape ? 8 : 0.2,
      () => ({
        do: 'set-holder',
        piece: pick.one(battle.table.terrain)?.id ?? 'none',
        side: pick.one([...SIDES, null]),
      }),
    ],
    [1, () => ({ do: 'reshuffle' })],
    [
      0.5,
      () => ({
        do: 'set-identity',
        side: pick.one(SIDES),
        identity: pick.one([{}, { name: 'Free Ports', emblem: 'star' }]),
      }),
    ],
    [
      0.5,
      () => ({
        do: 'set-roster',
        side: pick.one(SIDES),
        roster: pick.one([null, { id: 'own', name: 'Own', profiles: starterRoster().slice(0, 6) }]),
      }),
    ],
    [1, () => ({ do: 'name-player', side: pick.one(SIDES), name: pick.one(['', 'Zoë']) })],
  ]);

export const randomCommand = (pick, battle, underWay) =>
  pick.weighted([
    [battle.phase === 'set-up' ? 40 : 1, () => setUpCommand(pick, battle)],
    [battle.phase === 'action' && !underWay ? 60 : 4, () => actionCommand(pick, battle)],
    [2, () => ({ do: pick.one(['draw', 'recover', 'dice-off']) })],
    [8, () => refereeCommand(pick, battle)],
    [battle.specialRules ? 5 : 0, () => randomRuleCommand(pick, battle)],
    [battle.result ? 12 : 0, () => ({ do: 'set-result', outcome: null })],
  ]);
