import { expect, test } from 'vitest';
import { withPlan } from '#shared/battle/scenario-edits';
import { AS_PUBLIC } from '#shared/game/viewer';
import { newRecord } from '../../../engine/game';
import { pickerFrom } from '../../../engine/testing/picker';
import { randomIntent } from '../../../engine/testing/random-intents';
import { LoadedGame } from '../../loaded-game';
import { battleKind } from '../kind';
import { randomBattle, randomCommand } from '../testing/random-battles';
import { logLine } from './log';

const named = (battle) =>
  withPlan(withPlan(battle, 'red', { identity: { name: 'The Vorrn Hive' } }), 'blue', {
    identity: { name: 'Free Ports' },
  });

test('in random play between named sides, nothing says Red or Blue, or takes Free Ports for one', () => {
  const said = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const pick = pickerFrom(seed);
    const loaded = new LoadedGame(battleKind, newRecord(named(randomBattle(pick)), seed));
    const { game } = loaded;
    for (let step = 0; step < 120; step++) {
      const intent = randomIntent(pick, game, { rules: battleKind.rules, randomCommand });
      if (intent.command?.do === 'set-identity') continue;
      const refusals = game.act(intent);
      const shown = [refusals, game.underWay?.open, loaded.standing(), loaded.tvView(AS_PUBLIC, { title: '' })];
      JSON.stringify([shown, game.timeline.moments.slice(-2).map(logLine)], (_, value) => {
        if (typeof value === 'string') said.add(value);
        return value;
      });
    }
  }
  const matching = (pattern) => [...said].filter((text) => pattern.test(text));
  expect(matching(/Free Ports/).length).toBeGreaterThan(100);
  expect(matching(/\b(Red|Blue)\b(?! token)|Ports(’s| (is|has|wins|goes|draws|acts|chooses|deploys)\b)/)).toEqual([]);
});
