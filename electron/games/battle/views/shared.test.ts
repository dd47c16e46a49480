import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { gameOf, submit } from '../testing/games';
import { attack, battleWith, unit } from '../testing/positions';
import { battleKind } from '../kind';

const sharedOf = (game, share) => battleKind.share(battleKind.view(game, AS_PUBLIC), share);

const IN_VIEW = [unit('r1', [30, 20]), unit('b1', [30, 50])];

/** Blue's second unit stands 6 cm from Red's, in its way and in plain sight of it. */
function withAmbush() {
  const game = gameOf(battleWith([...IN_VIEW, unit('b2', [36, 20])]));
  submit(game, { do: 'set-hidden', unit: 'b2', hidden: true });
  return game;
}

test.each([
  { kind: 'reach', unit: 'r1' },
  { kind: 'sight', unit: 'r1' },
  { kind: 'sight-tool', from: [10, 10], to: [10, 10] },
])('a shared $kind is what it would be with no hidden unit on the table', (share) => {
  const alone = sharedOf(gameOf(battleWith(IN_VIEW)), share);
  expect(sharedOf(withAmbush(), share)).toEqual(alone);
  expect(sharedOf(gameOf(battleWith([...IN_VIEW, unit('b2', [36, 20])])), share)).not.toEqual(alone);
});

test('nothing of a hidden unit can be shared, not even the odds against it', () => {
  const game = withAmbush();
  for (const kind of ['profile', 'reach', 'sight']) expect(sharedOf(game, { kind, unit: 'b2' })).toBeNull();
  submit(game, attack('r1', 'b2'));
  expect(sharedOf(game, { kind: 'odds' })).toBeNull();
  submit(game, attack('r1', 'b1'));
  // The higher of two d6 averages 161 / 36.
  expect(sharedOf(game, { kind: 'odds' }).odds.average).toBeCloseTo(161 / 36);
});
