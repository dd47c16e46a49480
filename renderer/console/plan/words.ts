import type { PlaceStatus } from '#shared/plan/views';

export const STATUS_WORDS: Record<PlaceStatus, string> = {
  secret: 'Secret',
  rumoured: 'Rumoured',
  open: 'Open',
  playing: 'Under way',
  ended: 'To be confirmed',
  settled: 'Done',
};
