<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Tv from '@lucide/svelte/icons/tv';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { tv } from '../../tv/tv.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import { handOf, sendHand } from './hand';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const isPrivate = $derived(tv.state?.privateHand ?? false);
  const isOffered = $derived(tv.isOpen && !game.past && !game.now.unseen);

  onKey(
    'game',
    keyMap(() => ({ x: isOffered && (() => tv.togglePrivateHand()) })),
  );

  $effect(() => {
    sendHand(null, true);
    return () => sendHand(null);
  });
  $effect(() => sendHand(tv.isOpen && !isPrivate ? handOf(game, tools) : null));
</script>

{#if isOffered}
  <button
    class={['row-of small', isPrivate ? 'private' : 'muted']}
    aria-label="Try things out in private"
    aria-pressed={isPrivate}
    aria-keyshortcuts="X"
    data-testid="hand"
    onclick={() => tv.togglePrivateHand()}
  >
    {#if isPrivate}<EyeOff />{:else}<Tv />{/if}
    <span class="grow">{isPrivate ? 'Private: the TV does not follow' : 'The TV follows your hand'}</span>
    <kbd>X</kbd>
  </button>
{/if}

<style>
  button {
    min-height: 24px;
    flex: none;
    gap: 0.4em;
    padding: 0 0.4em;
    border: 1px dashed transparent;
    border-radius: 0.4em;
    margin-bottom: calc(-1 * var(--space-2));
    text-align: left;
  }
  .private {
    border-color: var(--secret);
    background: var(--secret-wash);
    color: var(--secret);
    font-weight: 800;
  }
</style>
