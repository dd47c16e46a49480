// The sides of whatever the window is showing. Styles get their colours as `--red-fill`, `--blue-text` and so on.
import { onDestroy } from 'svelte';
import { RED_AND_BLUE, type Factions } from '#shared/battle/factions';
import { SIDES } from '#shared/battle/terms';

let shown = $state.raw(RED_AND_BLUE);

/** What each screen asks for. The latest counts, so that a screen may arrive before the last has gone. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- only `shown` is watched
const wanted = new Map<symbol, Factions>();

export const factions: Factions = {
  get red() {
    return shown.red;
  },
  get blue() {
    return shown.blue;
  },
};

const propertiesOf = (both: Factions): [name: string, value: string][] =>
  SIDES.flatMap((side) =>
    (['fill', 'text', 'print'] as const).map((use): [string, string] => [`--${side}-${use}`, both[side].colours[use]]),
  );

/** The style of an element that is about some other game than the window's, as a row of the journal is. */
export const colourStyle = (both: Factions): string =>
  propertiesOf(both)
    .map((property) => property.join(': '))
    .join('; ');

function showLatest(): void {
  const latest = [...wanted.values()].at(-1) ?? RED_AND_BLUE;
  for (const [name, value] of propertiesOf(latest)) document.documentElement.style.setProperty(name, value);
  shown = latest;
}

/** For a screen to call as it is set up. Its sides are the window's until it goes. */
export function showFactions(source: () => Factions | undefined): void {
  const screen = Symbol();
  // Every step brings new objects, and nothing should follow unless the sides have changed.
  const text = $derived(JSON.stringify(source() ?? RED_AND_BLUE));
  $effect.pre(() => {
    wanted.set(screen, JSON.parse(text) as Factions);
    showLatest();
  });
  onDestroy(() => {
    wanted.delete(screen);
    showLatest();
  });
}
