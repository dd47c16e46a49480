import { allowedBy, flagsReadBy, isMet, type FlagUse } from '../flags';
import { numberedInSight } from './map/cover';
import type { PreparedScene } from './model';
import { hiding } from './sheets';

/** The scuffle as it is played while these flags are set. */
export function castUnder(scene: PreparedScene, flags: readonly string[]): PreparedScene {
  const absent = scene.opponents.filter(({ proviso }) => !isMet(proviso, flags));
  const veiled = scene.opponents.map((each) => (absent.includes(each) ? { ...each, ...hiding(each) } : each));
  return {
    ...scene,
    opponents: allowedBy(flags, numberedInSight(scene.opponents, veiled)),
    threats: allowedBy(flags, scene.threats),
    markers: scene.markers?.filter((marker) => !absent.some(({ id }) => id === marker.id)),
  };
}

export const flagsOfScene = ({ opponents, threats }: PreparedScene): FlagUse => ({
  reads: flagsReadBy([...opponents, ...threats]),
  changes: [],
});
