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
    /** A piece is still being dragged, so the refusal is changing from moment to moment. */
    held?: boolean;
  }

  let { refusals, alternative = null, onallow, ondismiss, held = false }: Props = $props();

  const MOST_EXPLAINED = 2;
  /** A rule is explained once, however often it is broken. */
  const explained = $derived(
    refusals
      .filter((refusal) => refusal === refusals.find(({ code }) => code === refusal.code))
      .slice(0, MOST_EXPLAINED),
  );
  const others = $derived.by(() => {
    const titles = refusals.filter((refusal) => !explained.includes(refusal)).map(({ title }) => title);
    return [...new Set(titles)].map((title) => {
      const times = titles.filter((each) => each === title).length;
      return times > 1 ? `${title} (×${times})` : title;
    });
  });
  const allow = $derived(refusals.every((refusal) => refusal.waivable) ? onallow : undefined);

  onKey(
    'entry',
    keyMap(() => ({ enter: alternative?.take, o: allow, escape: ondismiss })),
  );

  const about = $derived(refusals.map(({ id }) => id).join());

  /** In a short window the panel scrolls, and the choices must not be below its fold. */
  function reveal(card: HTMLElement): void {
    if (!held && about) card.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="warning stack" role="alert" data-testid="refusal" {@attach reveal}>
  <h3 class="row-of">
    <Ban /><span class="grow">{refusals[0]?.title}</span>
    {#if ondismiss}<button aria-label="Dismiss" title="Dismiss (Esc)" onclick={ondismiss}><X /></button>{/if}
  </h3>
  {#each explained as { id, text, source } (id)}
    <p>
      {text}
      {#if source}<span class="chip">{SOURCE_NAMES[source]}</span>{/if}
    </p>
  {/each}
  {#if others.length > 0}<p class="small muted">Also: {others.join('; ')}.</p>{/if}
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
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    background: var(--refuse-wash);
  }
  .button {
    max-width: 100%;
    flex: 1 1 auto;
    padding: 0 0.6em;
  }
</style>
