import type { ComputerActor } from './record';

/** A person at an admitted device. */
export interface PlayerActor {
  is: 'player';
  device: string;
  seat: string;
}

/** Who a request comes from. The referee may do anything; anyone else acts for one seat, such as a side. */
export type Actor = { is: 'referee' } | ({ is: 'computer' } & ComputerActor) | PlayerActor;

export const REFEREE = { is: 'referee' } as const;
