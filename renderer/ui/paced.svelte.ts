import { onDestroy, untrack } from 'svelte';

const PACE_MS = 100;

/**
 * Follows a value ten times a second, and at once when its `gist` changes. It is for sentences whose figures change all
 * through a drag: nobody reads them faster, and each change has the window composited from the board to the words.
 */
export function paced<Value>(source: () => Value, gist: () => unknown): { readonly current: Value } {
  let ticks = $state(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const latestGist = $derived(gist());
  const { current } = $derived({ ticks, latestGist, current: untrack(source) });

  $effect(() => {
    if (source() === current) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      ticks++;
    }, PACE_MS);
  });
  onDestroy(() => clearTimeout(timer));

  return {
    get current() {
      return current;
    },
  };
}
