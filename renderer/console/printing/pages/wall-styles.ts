import type { Wall } from '#shared/battle/model';

/** Each kind of wall by its name in the legend, with its classes in print.css. */
const CLASSES = {
  Wall: 'wall',
  Window: 'window',
  Door: 'door',
  'Open door': 'door ajar',
  'Locked door': 'door locked',
};

function nameOf({ door, locked, window }: Wall): keyof typeof CLASSES {
  if (door === null) return window ? 'Window' : 'Wall';
  if (door === 'open') return 'Open door';
  return locked ? 'Locked door' : 'Door';
}

/** The kinds that are among these walls. The map and its legend both draw from this. */
export const wallsByStyle = (all: Wall[]): { name: string; classes: string; walls: Wall[] }[] =>
  Object.entries(CLASSES)
    .map(([name, classes]) => ({ name, classes, walls: all.filter((wall) => nameOf(wall) === name) }))
    .filter(({ walls }) => walls.length > 0);
