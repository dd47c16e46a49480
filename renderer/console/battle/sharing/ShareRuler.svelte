<script lang="ts">
  // A ruler may be on its way to a secret, so unlike an order it stays on the console until it is shared.
  import Tv from '@lucide/svelte/icons/tv';
  import type { Share } from '#shared/api/overlay';
  import { centreOf, distance, type Point } from '#shared/geometry/points';
  import { ask, latestOnly } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { tv } from '../../tv/tv.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const isSecret = (end: Point): boolean =>
    game.now.view.battle.units.some(({ hidden, at }) => hidden && distance(centreOf(at), end) === 0);

  const offered = $derived.by((): Share | null => {
    const ends = tools.ruler?.ends;
    if (!ends || !tv.isOpen || game.now.unseen || isSecret(ends.from) || isSecret(ends.to)) return null;
    return { kind: tools.name === 'sight' ? 'sight-tool' : 'ruler', ...ends };
  });
  let shown = $state(false);
  const toggle = () => (shown = !shown);
  const send = latestOnly(async (share: Share | null) => void (await ask('overlay.share', { share })));

  onKey(
    'entry',
    keyMap(() => ({ enter: offered !== null && (() => void toggle()) })),
  );

  let told = false;
  $effect(() => {
    if (!offered) shown = false;
    if (told || shown) send(shown ? offered : null);
    told = shown;
  });
  $effect(() => () => told && send(null));
</script>

{#if offered}
  <button class="button" aria-pressed={shown} onclick={toggle}><Tv />Show the players<kbd>Enter</kbd></button>
{/if}

<style>
  button {
    flex: none;
  }
</style>
