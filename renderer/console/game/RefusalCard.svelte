<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import X from '@lucide/svelte/icons/x';
  import type { Refusal } from '#shared/game/refusal';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { SOURCE_NAMES } from './sources';

  interface Props {
    refusals: readonly Refusal[];
    alternative?: { label: string; take: () => unknown } | null;
    onallow?: () => unknown;
    ondismiss?: () => unknown;
  }

  let { refusals, alternative = null, onallow, ondismiss }: Props = $props();

  const MOST_SHOWN = 3;
  const allow = $derived(refusals.every((refusal) => refusal.waivable) ? onallow : undefined);

  onKey(
    'entry',
    keyMap(() => ({ enter: alternative?.take, o: allow, escape: ondismiss })),
  );
</script>

<section class="warning stack" role="alert" data-testid="refusal">
  <h3 class="row-of">
    <Ban /><span class="grow">{refusals[0]?.title}</span>
    {#if ondismiss}<button aria-label="Dismiss" title="Dismiss (Esc)" onclick={ondismiss}><X /></button>{/if}
  </h3>
  {#each refusals.slice(0, MOST_SHOWN) as { id, text, source } (id)}
    <p>
      {text}
      {#if source}<span class="chip">{SOURCE_NAMES[source]}</span>{/if}
    </p>
  {/each}
  {#if refusals.length > MOST_SHOWN}
    <p class="muted">Also: {[...new Set(refusals.slice(MOST_SHOWN).map(({ title }) => title))].join('; ')}.</p>
  {/if}
  {#if alternative || allow}
    <div class="choices">
      {#if alternative}
        <button class="button offer" onclick={alternative.take}>
          <span class="one-line">{alternative.label}</span><kbd>Enter</kbd>
        </button>
      {/if}
      {#if allow}<button class="button" onclick={allow}>Allow anyway<kbd>O</kbd></button>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.4em;
  }
  h3 {
    font: 1.25em / 1.15 var(--font-display);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .button {
    max-width: 100%;
    flex: 1 1 auto;
    padding: 0 0.6em;
  }
</style>
