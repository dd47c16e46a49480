import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { gameOf, submit } from '../testing/games';
import { battleWith, unit } from '../testing/positions';
import { battleKind } from '../kind';

const sharedOf = (game, share) => battleKind.share(battleKind.view(game, AS_PUBLIC), share);

const IN_VIEW = [unit('r1', [30, 20]), unit('b1', [30, 50])];

/** Blue's second unit stands 6 cm from Red's, in its way and in plain sight of it. */
function withAmbush() {
  const game = gameOf(battleWith([...IN_VIEW, unit('b2', [36, 20])]));
  submit(game, { do: 'set-hidden', unit: 'b2', hidden: true });
  return game;
}

test('the sight tool, when shared, draws no line to a hidden unit', () => {
  const share = { kind: 'sight-tool', from: [10, 10], to: [10, 10] };
  const alone = sharedOf(gameOf(battleWith(IN_VIEW)), share);
  expect(sharedOf(withAmbush(), share)).toEqual(alone);
  expect(sharedOf(gameOf(battleWith([...IN_VIEW, unit('b2', [36, 20])])), share)).not.toEqual(alone);
});
