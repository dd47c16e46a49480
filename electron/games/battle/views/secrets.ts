import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { isSecretFrom } from '#shared/battle/secrets';
import { SecretTracker } from '../../../engine/secrets';
import { apply } from '../rules/apply';

function hiding({ phase }: Battle, unit: Unit, isLeaving: boolean): BattleEvent[] {
  if (!isLeaving || phase === 'set-up')
    return [{ is: 'unit-hidden', unit: unit.id, closeUp: phase === 'set-up' && !isLeaving }];
  // Taking out a hidden starting unit would change the score, so a hidden latecomer leaves in its place.
  const latecomer = { ...unit, hidden: true, late: true, number: 0 };
  return [
    { is: 'unit-removed', unit: unit.id },
    { is: 'unit-added', unit: latecomer },
  ];
}

export const secretUnits = new SecretTracker<Battle, BattleCommand, BattleEvent, Unit>({
  apply,
  membersOf: ({ units }) => units,
  changesMembers: ({ is }) => is === 'unit-added' || is === 'unit-removed',
  // A plain troop is the same unit only if it comes back in the turn that it left. Otherwise a gap in a replay would
  // tell what kind of unit was added unseen.
  identityOf: ({ veteran, side, profile }, { turn }) =>
    veteran ? `veteran ${veteran.id}` : `${side} ${profile.name} in turn ${turn}`,
  secrecyOf: (unit, viewer) => Number(isSecretFrom(viewer, unit)),
  hide: (battle, unit, _, isLeaving) => ({
    command: { do: 'set-hidden', unit: unit.id, hidden: true },
    events: hiding(battle, unit, isLeaving),
  }),
});
