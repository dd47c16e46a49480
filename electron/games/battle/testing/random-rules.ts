// Scenario rules, areas and reserves for random play.
import { SIDES, UNIT_TYPES } from '#shared/battle/terms';
import { writtenSpecialRules } from '#shared/battle/written';
import { box } from './positions';

const AREAS = ['Mines', 'Ford'];
const EFFECTS =
  `damage d6 on entering, red token on entering, pierce 1 on all in Mines, morale on every Red, ready on every Blue I/V,
  damage d4 on enemy, repair d4 on all in Ford, arrive Column, arrive Column, announce Look out, open w2, close w2, close w2, reveal Mines,
  reveal Ford, remove t1, Roll on the weather table`.split(/,\s+/);

const knowers = (pick) => pick.one([[], [], ['red'], [...SIDES]]);

export function randomArea(pick, id, name = pick.one(AREAS), knownTo = knowers(pick)) {
  const [left, top] = [pick.whole(0, 30), pick.whole(5, 45)];
  return { id, name, outline: box('', left, top, left + 30, top + 10).outline, knownTo };
}

function randomRule(pick, battle, id) {
  const when = pick.one([
    `turn ${battle.turn + pick.whole(1, 4)}`,
    `enter ${pick.one(AREAS)}`,
    `enter ${pick.one(AREAS)} by ${pick.one(SIDES)} ${pick.one(UNIT_TYPES)}`,
    `destroyed ${pick.one(battle.units)?.id ?? 'r1'}`,
    'by hand',
  ]);
  const effects = Array.from({ length: pick.whole(1, 3) }, () => pick.one(EFFECTS));
  const written = { name: `Rule ${id}`, when, effects, once: pick.odds(0.4), knownTo: knowers(pick) };
  return { ...writtenSpecialRules.parse([written])[0], id };
}

/** With rules and areas, and some of its units in reserve. One of those is too large for any table. */
export function withRandomRules(pick, battle) {
  const waiting = (unit) => ({ ...unit, status: 'reserve', group: 'Column', ...(pick.odds(0.6) && { number: 0 }) });
  const giant = (unit) => ({ ...waiting(unit), profile: { ...unit.profile, base: { diameter: 200 } } });
  return {
    ...battle,
    units: battle.units.map((unit, index) => (index === 1 ? giant(unit) : pick.odds(0.2) ? waiting(unit) : unit)),
    areas: AREAS.map((name, index) => randomArea(pick, `a${index + 1}`, name)),
    specialRules: ['s1', 's2', 's3', 's4'].map((id) => randomRule(pick, battle, id)),
  };
}

export function randomRuleCommand(pick, battle) {
  const [rule, area] = [`s${pick.whole(1, 5)}`, `a${pick.whole(1, 3)}`];
  const unit = pick.one(battle.units.filter(({ status }) => status === 'reserve' || pick.odds(0.05)))?.id ?? 'nobody';
  return pick.weighted([
    [5, () => ({ do: 'fire-rule', rule })],
    [1, () => ({ do: 'skip-rule', rule: battle.due?.[0]?.rule ?? rule })],
    [4, () => ({ do: 'set-rule', rule: randomRule(pick, battle, rule) })],
    [0.5, () => ({ do: 'remove-rule', rule })],
    [2, () => ({ do: 'set-area', area: randomArea(pick, area) })],
    [0.5, () => ({ do: 'remove-area', area })],
    [1, () => ({ do: 'bring-on', units: [unit] })],
    [1, () => ({ do: 'throw-dice', rolls: [{ sides: 6, face: pick.whole(1, 7) }], plus: 0, secret: pick.odds(0.5) })],
  ]);
}
