<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { untrack } from 'svelte';
  import type { Share } from '#shared/api/overlay';
  import { ask, latestOnly } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { tv } from '../../tv/tv.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import { shareablesIn } from './shareables';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  let chosen = $state.raw<string[]>([]);
  const shareables = $derived(tv.isOpen ? shareablesIn(game, tools) : []);
  const shared = $derived(shareables.filter(({ subject }) => chosen.includes(subject)));
  const send = latestOnly(async (shares: Share[]) => void (await ask('overlay.share', { shares })));

  function toggle(subject: string): void {
    chosen = chosen.includes(subject) ? chosen.filter((each) => each !== subject) : [...chosen, subject];
  }

  /** Each thing on offer in turn, and then none. */
  function next(): void {
    const following = shareables[shareables.findLastIndex((each) => shared.includes(each)) + 1];
    chosen = following ? [following.subject] : [];
  }

  onKey(
    'game',
    keyMap(() => ({ x: shareables.length > 0 && next })),
  );

  let told = false;
  $effect(() => {
    const shares = shared.map(({ share }) => share);
    if (told || shares.length > 0) send(shares);
    told = shares.length > 0;
    if (shares.length < untrack(() => chosen.length)) chosen = shared.map(({ subject }) => subject);
  });
  $effect(() => () => told && send([]));
</script>

{#if shareables.length > 0 && tools.move.state.is !== 'dragging'}
  <div class="row-of" role="group" aria-label="Share on the TV">
    <span class="row-of muted"><Tv />Share<kbd>X</kbd></span>
    {#each shareables as { subject, label } (subject)}
      <button class="button" aria-pressed={chosen.includes(subject)} onclick={() => toggle(subject)}>{label}</button>
    {/each}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: var(--space-1);
  }
  span {
    gap: 0.35em;
    margin-right: var(--space-1);
  }
  button {
    flex: 1;
    padding: 0 0.5em;
  }
</style>
