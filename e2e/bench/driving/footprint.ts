import { readdirSync, readFileSync } from 'node:fs';

const childrenOf = (pid: number) =>
  readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean).map(Number),
  );

/** The proportional set size of one process, in megabytes. Linux only. */
export const pssOf = (pid: number) =>
  Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024;

/** The same, with all its descendants. */
export const footprintOf = (pid: number): number =>
  childrenOf(pid).reduce((sum, child) => sum + footprintOf(child), pssOf(pid));
