import { fieldsOf, type Fields, type Migrations } from '../../storage/format';

/** Format 1 kept the rules of a scenario or a battle under `scenario`. */
export function scenarioToFormat2(older: unknown): Fields {
  const { scenario, ...rest } = fieldsOf(older);
  return { rules: scenario, ...rest };
}

export const BATTLE_MIGRATIONS: Migrations = {
  2: (game) => ({ ...game, start: scenarioToFormat2(game.start) }),
};
