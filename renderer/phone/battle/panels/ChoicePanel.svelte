<script lang="ts">
  import type { SideAsk } from '#shared/battle/side-play';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { figureOrMarker } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Panel from './Panel.svelte';

  let { play, ask }: { play: SidePlay; ask: Extract<SideAsk, { kind: 'choice' }> } = $props();

  const { option } = $derived(play);
</script>

<Panel>
  <h2>{ask.title}</h2>
  <div class="stack" role="group" aria-label="Options">
    {#each ask.options as { label, detail, figure: id }, place (place)}
      {const figure = $derived(figureOrMarker(play.view, id))}
      <button class="button" aria-pressed={place === option} onclick={() => (play.option = place)}>
        {#if figure}<SideBadge side={figure.side} number={figure.number} />{/if}
        <span class="grow"><bdi>{label}</bdi><span class="small muted">{detail}</span></span>
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <button
      class="button main"
      disabled={option === null}
      onclick={() => option !== null && play.give({ do: 'choose', option })}
    >
      Choose
    </button>
  {/snippet}
</Panel>

<style>
  h2 {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-bottom: 2px;
    background: var(--bg);
    font-weight: 800;
  }
  div {
    gap: var(--space-1);
  }
  div .button {
    gap: 0.6em;
    text-align: left;
  }
  .small {
    display: block;
    font-weight: 400;
  }
</style>
