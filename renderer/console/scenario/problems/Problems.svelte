<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Scenario } from '#shared/battle/model';
  import type { EditorLocation, Readiness } from '#shared/battle/readiness';
  import { count } from '#shared/words';
  import type { Draft } from '../../editing/draft.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask, latestOnly } from '../../shell/client';
  import ProblemCard from './ProblemCard.svelte';

  interface Props {
    draft: Draft<Scenario>;
    onpoint: (place: EditorLocation) => void;
    /** Told which tabs have a problem. */
    ontabs?: (tabs: EditorLocation['tab'][]) => void;
  }

  let { draft, onpoint, ontabs }: Props = $props();

  /** A drag or a burst of typing is checked once, when it pauses. */
  const PAUSE_MS = 150;
  const MOST_SHOWN = 20;

  let readiness = $state.raw<Readiness>();
  let repairing = false;
  const accepted = new SvelteSet<string>();
  const problems = $derived(readiness?.problems.filter(({ id }) => !accepted.has(id)) ?? []);
  const grave = $derived(problems.filter(({ mild }) => !mild).length);

  const check = latestOnly(async (scenario: Scenario) => {
    readiness = await ask('scenario.check', { scenario });
  });

  $effect(() => {
    const scenario = draft.value;
    const timer = setTimeout(() => check(scenario), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => ontabs?.([...new Set(problems.map(({ place }) => place.tab))]));

  async function repair(problem: string): Promise<void> {
    if (repairing) return;
    repairing = true;
    const scenario = draft.value;
    const changed = await ask('scenario.repair', { scenario, problem }).finally(() => (repairing = false));
    if (draft.value !== scenario) return;
    if (JSON.stringify(changed) !== JSON.stringify(scenario)) draft.change(changed);
    else if ((await ask('scenario.check', { scenario })).problems.some(({ id }) => id === problem)) {
      app.trouble = 'There is no legal place left in the zone. Make it deeper, or clear some terrain from it.';
    }
  }
</script>

<!-- Secret, since its counts and its problems include the hidden units. -->
<section class="stack" data-secret aria-label="Ready to play?" data-testid="readiness" aria-busy={!readiness}>
  {#each problems.slice(0, MOST_SHOWN) as problem (problem.id)}
    <ProblemCard
      {problem}
      onpoint={() => onpoint(problem.place)}
      onrepair={() => repair(problem.id)}
      onaccept={() => accepted.add(problem.id)}
    />
  {/each}
  {#if problems.length > MOST_SHOWN}<p class="small muted">And {problems.length - MOST_SHOWN} more.</p>{/if}
  <div class="card stack passed">
    <h2 class="caption">Ready to play?</h2>
    {#if grave > 0}<p class="refuse-text" role="status">Not yet: {count(grave, 'problem')} above.</p>{/if}
    <ul class="stack">
      {#each readiness?.passed ?? [] as line (line)}
        <li class="row-of"><span class="go-text row-of"><Check /></span>{line}</li>
      {/each}
    </ul>
  </div>
</section>

<style>
  .passed,
  ul {
    gap: 0.35em;
  }
</style>
