<script lang="ts">
  import type { TrialResults } from '#shared/battle/side-play';
  import { SIDES } from '#shared/battle/terms';
  import type { SideSeat } from '../side-play.svelte';

  let { seat }: { seat: SideSeat } = $props();

  /** A view has only the latest lines, so the whole log is asked for whenever they change. */
  let whole = $state.raw<TrialResults['log'] | null>(null);
  const latest = $derived(JSON.stringify(seat.view.log));
  const lines = $derived((whole ?? seat.view.log).toReversed());

  $effect(() => {
    void latest;
    void seat.preview({ try: 'log' }).then((answer) => (whole = answer as typeof whole));
  });
</script>

{#if lines.length > 0}
  <ol data-testid="log">
    {#each lines as { turn, by, text }, place (place)}
      <li style:border-color={SIDES.some((side) => side === by) ? `var(--${by}-text)` : null}>
        <span class="small muted">{turn > 0 && turn !== lines[place - 1]?.turn ? `Turn ${turn}` : ''}</span>
        <span>{text}</span>
      </li>
    {/each}
  </ol>
{:else}
  <p class="muted">Nothing has happened yet.</p>
{/if}

<style>
  li {
    display: grid;
    align-items: baseline;
    padding: var(--space-1) 0 var(--space-1) var(--space-2);
    border-left: 3px solid var(--line);
    grid-template-columns: 4.2em minmax(0, 1fr);
  }
</style>
