import { expect, test } from 'vitest';
import { facesOf } from '#shared/dice';
import { run } from '../../../engine/run';
import { perilOf } from './recovery';
import { battleRules } from './rules';
import { gameOf, submit } from '../testing/games';
import { attack, battleWith, box, unit } from '../testing/positions';
import { unitOf } from './units';
import { onConsole } from '../testing/views';

const ATTACK = attack('r1', 'b1', ['r2']);

const position = (primary, target, details) =>
  battleWith([unit('r1', [10, 10], primary), unit('r2', [20, 10]), unit('b1', [10, 50], target)], details);

function oddsShown(battle, command = ATTACK) {
  const game = gameOf(battle);
  submit(game, command);
  return onConsole(game).attack.odds;
}

test('2d6H alone deals n in 2n − 1 ways of 36', () => {
  const odds = oddsShown(position(), attack('r1', 'b1'));
  expect(odds.damage).toEqual([1, 3, 5, 7, 9, 11].map((ways, index) => ({ amount: index + 1, chance: ways / 36 })));
  expect(odds).toMatchObject({ average: 161 / 36, doubles: 1 / 6, crippled: 0, destroyed: 0 });
});

test('a d6 and a d8 show doubles in 6 ways of 48', () => {
  expect(oddsShown(position({ vsI: 'd6+d8A' }))).toMatchObject({ doubles: 1 / 8, average: 10 });
});

test('2d6H + 2 on 8 permanent damage always cripples, and destroys only on a 6 against a recovery of 1', () => {
  const odds = oddsShown(position({}, { permanent: 8 }));
  expect(odds.crippled).toBe(1);
  expect(odds.destroyed).toBeCloseTo(11 / 36 / 6, 12);
});

/** Every way that a command can end, through the real resolver, with its chance. */
function endings(battle, command, answers = {}, chance = 1) {
  const { state, open } = run(battleRules, battle, command, () => answers);
  if (!open) return [{ state, chance }];
  const { key, die } = open.dice.find((asked) => !(asked.key in answers));
  return facesOf(die).flatMap((face) => endings(battle, command, { ...answers, [key]: face }, chance / die));
}

const IN_COVER = { options: { cover: 4 }, terrain: [box('town', 5, 45, 15, 55)] };

test.each([
  [{ doubles: 'pierce d4 on target' }, { permanent: 6, temporary: 1 }],
  [{ doubles: 'pierce 2 on target' }, { permanent: 13, recovery: 'd20' }],
  [
    { doubles: 'damage d6 on target', vsI: 'd6+d8A' },
    { temporary: 2, recovery: 'd4' },
  ],
  [{ doubles: 'morale on target' }, { permanent: 4 }],
  [{ doubles: 'morale on target', vsI: '2d6L' }, { permanent: 9 }, IN_COVER],
  [{ doubles: 'repair d6 on target', vsI: '2d8A' }, { permanent: 3 }],
  [{ doubles: 'damage 9 on nearby' }, { permanent: 5 }],
  [{ doubles: 'pierce 9 on target', permanent: 10 }, { permanent: 6 }],
])('the odds of %j against %j are those of playing every roll out', (primary, target, details) => {
  const battle = position(primary, target, details);
  const chanceOf = (ends, holds) =>
    ends.reduce((sum, { state, chance }) => sum + (holds(unitOf(state, 'b1')) ? chance : 0), 0);
  const hit = endings(battle, ATTACK);
  const recovered = hit.flatMap(({ state, chance }) =>
    endings({ ...state, side: 'blue' }, { do: 'recover' }, {}, chance),
  );
  const odds = oddsShown(battle);
  expect(odds.crippled).toBeCloseTo(
    chanceOf(hit, (unit) => unit.temporary + unit.permanent >= 10),
    10,
  );
  expect(odds.destroyed).toBeCloseTo(
    chanceOf(recovered, ({ status }) => status === 'destroyed'),
    10,
  );
});

test.each([
  [9, 5, null],
  [9, 6, { die: 6, needs: 1 }],
  [14, 6, { die: 6, needs: 6 }],
  [14, 7, { die: 6, needs: null }],
  [15, 0, { die: 6, needs: null }],
  [15, 1, { die: 6, needs: null }],
])('on %i permanent and %i temporary damage, the peril is %j', (permanent, temporary, peril) => {
  const battle = position({}, { permanent, temporary });
  expect(perilOf(battle, unitOf(battle, 'b1'))).toEqual(peril);
});
