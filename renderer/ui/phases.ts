import type { Phase } from '#shared/battle/model';

export const TURN_PHASES = ['event', 'action', 'recovery'] as const;

export const PHASE_NAMES: Record<Phase, string> = {
  'set-up': 'Set-up',
  'dice-off': 'Dice off',
  event: 'Event',
  action: 'Action',
  recovery: 'Recovery',
};
