import type { BattleCommand } from '#shared/battle/commands';
import type { Scenario } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import type { Change } from '#shared/lab/views';

/** `isBorrowed` if it gives a side a troop that belongs to another army. */
export type TriedChange = Change & { isBorrowed?: boolean };
export type ScenarioChange = TriedChange & { changed: () => Scenario };
export type BattleChange = TriedChange & { command: BattleCommand };

/** The label describes the change fully, so it serves as the id. A change that no longer applies is then not found. */
export const change = (kind: Change['kind'], side: Side | null, label: string): Change => ({
  id: label,
  kind,
  side,
  label,
});
