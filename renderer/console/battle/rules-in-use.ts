import type { HouseRules } from '#shared/battle/house-rules';
import type { Scenario } from '#shared/battle/model';
import { app } from '../shell/app.svelte';
import { ask } from '../shell/client';

/** The house rules of the battle on the screen, or else the campaign's. */
export async function houseRulesInUse(): Promise<HouseRules> {
  const game = app.screen.is === 'game' ? await ask('game.view', {}) : null;
  return game?.kind === 'battle' ? (game.view.scene.house ?? {}) : (await ask('armies.open', {})).houseRules;
}

/** With the campaign's house rules, where it has none of its own. */
export const asPlayedHere = async (scenario: Scenario): Promise<Scenario> => ({
  ...scenario,
  options: { ...(await houseRulesInUse()), ...scenario.options },
});
