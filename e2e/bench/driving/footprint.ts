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

/** The processor time, in milliseconds, that each of the windows' running workers has had. Linux only. */
export const workerTimesOf = (pid: number): number[] => [
  ...readdirSync(`/proc/${pid}/task`)
    .filter((task) => readFileSync(`/proc/${pid}/task/${task}/comm`, 'utf8').startsWith('DedicatedWorker'))
    .map((task) => readFileSync(`/proc/${pid}/task/${task}/stat`, 'utf8').split(') ')[1].split(' '))
    // Its own time and the kernel's, in hundredths of a second.
    .map((fields) => 10 * (Number(fields[11]) + Number(fields[12]))),
  ...childrenOf(pid).flatMap(workerTimesOf),
];
