<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Scenario } from '#shared/battle/model';
  import type { Place, Readiness } from '#shared/battle/readiness';
  import { count } from '#shared/words';
  import type { Draft } from '../../editing/draft.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask, latestOnly } from '../../shell/client';
  import FlawCard from './FlawCard.svelte';

  interface Props {
    draft: Draft<Scenario>;
    onpoint: (place: Place) => void;
    /** Told which tabs have a problem. */
    ontabs?: (tabs: Place['tab'][]) => void;
  }

  let { draft, onpoint, ontabs }: Props = $props();

  /** A drag or a burst of typing is checked once, when it pauses. */
  const PAUSE_MS = 150;
  const MOST_SHOWN = 20;

  let readiness = $state.raw<Readiness>();
  let repairing = false;
  const accepted = new SvelteSet<string>();
  const flaws = $derived(readiness?.flaws.filter(({ id }) => !accepted.has(id)) ?? []);
  const grave = $derived(flaws.filter(({ mild }) => !mild).length);

  const check = latestOnly(async (scenario: Scenario) => {
    readiness = await ask('scenario.check', { scenario });
  });

  $effect(() => {
    const scenario = draft.value;
    const timer = setTimeout(() => check(scenario), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => ontabs?.([...new Set(flaws.map(({ place }) => place.tab))]));

  async function repair(flaw: string): Promise<void> {
    if (repairing) return;
    repairing = true;
    const scenario = draft.value;
    const changed = await ask('scenario.repair', { scenario, flaw }).finally(() => (repairing = false));
    if (draft.value !== scenario) return;
    if (JSON.stringify(changed) !== JSON.stringify(scenario)) draft.change(changed);
    else if ((await ask('scenario.check', { scenario })).flaws.some(({ id }) => id === flaw)) {
      app.trouble = 'There is no legal place left in the zone. Make it deeper, or clear some terrain from it.';
    }
  }
</script>

<!-- Its counts and its problems take in the hidden units. -->
<section class="stack" data-secret aria-label="Ready to play?" data-testid="readiness" aria-busy={!readiness}>
  {#each flaws.slice(0, MOST_SHOWN) as flaw (flaw.id)}
    <FlawCard
      {flaw}
      onpoint={() => onpoint(flaw.place)}
      onrepair={() => repair(flaw.id)}
      onaccept={() => accepted.add(flaw.id)}
    />
  {/each}
  {#if flaws.length > MOST_SHOWN}<p class="small muted">And {flaws.length - MOST_SHOWN} more.</p>{/if}
  <div class="card stack sound">
    <h2 class="caption">Ready to play?</h2>
    {#if grave > 0}<p class="refuse-text" role="status">Not yet: {count(grave, 'problem')} above.</p>{/if}
    <ul class="stack">
      {#each readiness?.sound ?? [] as line (line)}
        <li class="row-of"><span class="go-text row-of"><Check /></span>{line}</li>
      {/each}
    </ul>
  </div>
</section>

<style>
  .sound,
  ul {
    gap: 0.35em;
  }
</style>
