import type { Framing } from '#shared/projector';
import { STAGE } from '#shared/scuffle/terms';
import type { ScufflePublicView } from '#shared/scuffle/views';

export function framingOf({ attempt, map, markers, opponents }: ScufflePublicView): Framing | null {
  if (!markers) return null;
  const faced = opponents.filter(({ faced }) => faced).map(({ name }) => name);
  const involved = markers.filter(
    ({ id, hero, name }) => attempt && (hero ? id === attempt.hero : faced.includes(name)),
  );
  const { width, height } = map?.table ?? STAGE;
  return { board: { width, height }, spots: involved.map(({ at }) => at) };
}
