import { allowedBy, flagsReadBy, isMet, type FlagUse } from '../flags';
import type { PreparedScene } from './model';

/** The scuffle as it is played while these flags are set. */
export function castUnder(scene: PreparedScene, flags: readonly string[]): PreparedScene {
  const absent = scene.opponents.filter(({ proviso }) => !isMet(proviso, flags));
  return {
    ...scene,
    opponents: allowedBy(flags, scene.opponents),
    threats: allowedBy(flags, scene.threats),
    markers: scene.markers?.filter((marker) => !absent.some(({ id }) => id === marker.id)),
  };
}

export const flagsOfScene = ({ opponents, threats }: PreparedScene): FlagUse => ({
  reads: flagsReadBy([...opponents, ...threats]),
  changes: [],
});
