import type { ComputerActor } from './record';

/** Who a request comes from. The referee may do anything; anyone else acts for one seat, such as a side. */
export type Actor = { is: 'referee' } | ({ is: 'computer' } & ComputerActor);

export const REFEREE = { is: 'referee' } as const;
