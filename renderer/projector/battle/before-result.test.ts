import { expect, test } from 'vitest';
import { figure } from '../../board/testing/figures';
import { viewBeforeResult } from './before-result';

const SCAR = { kind: 'gun', at: [1, 2, 0], size: 2 };
const PERIL = { die: 6, needs: 3 };

const roll = (faces, result, alert = null) => ({ key: '4', dice: faces.map((face) => ({ face })), result, alert });
const shot = (key, damage) => ({ kind: 'attack', key, primary: 'r1', support: [], target: 'b1', damage });
const view = (target, more = {}, scars = []) => ({
  turn: 3,
  scene: { figures: [figure(), figure({ id: 'b1', side: 'blue', name: 'Guard', ...target })], scars },
  facts: {},
  headline: [{ text: 'hit' }],
  action: null,
  roll: null,
  result: null,
  ...more,
});

const aiming = view({}, { action: shot('aim', null), roll: roll([null, null], { figure: '2d8A' }) });
const rolled = roll([7, 7], { figure: '14' }, { title: 'Doubles!' });
const hit = view({ temporary: 12, permanent: 2 }, { action: shot('hit', 14), roll: rolled, result: {} }, [SCAR]);

test('for the dice and the shot, an attack shows its faces and nothing that came of them', () => {
  const { view: shown, ms } = viewBeforeResult(aiming, hit);
  expect(ms).toBe(1100);
  expect(shown.roll).toEqual(roll([7, 7], { figure: '2d8A' }));
  expect(shown.scene).toEqual(aiming.scene);
  expect(shown.headline.map(({ text }) => text)).toEqual(['Colony Rifles', 'against', 'Guard']);
  expect(shown.result).toBeNull();
});

test('a unit that fails its recovery stands until the dice have landed', () => {
  const before = view({ temporary: 15, peril: PERIL }, { roll: rolled });
  const lost = view({ status: 'destroyed' }, { roll: { ...roll([1], { figure: '0' }), key: '5' } });
  expect(viewBeforeResult(before, lost)).toMatchObject({
    ms: 600,
    view: { scene: before.scene, roll: { result: null } },
  });
});

test('an undo that brings back an attack holds nothing back', () => {
  expect(viewBeforeResult({ ...hit, action: null }, hit)).toBeNull();
  expect(viewBeforeResult({ ...aiming, turn: 4 }, hit)).toBeNull();
});

test('a unit that is hidden meanwhile goes at once', () => {
  const fewer = { ...hit, scene: { ...hit.scene, figures: hit.scene.figures.slice(1) } };
  expect(viewBeforeResult(aiming, fewer).view.scene).toBe(fewer.scene);
});

test('the turn stays the attacker’s until the shot has landed', () => {
  const next = { ...hit, result: null, turn: 4, side: 'blue' };
  expect(viewBeforeResult({ ...aiming, side: 'red' }, next).view).toMatchObject({ turn: 3, side: 'red' });
});
