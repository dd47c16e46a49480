<script lang="ts">
  import type { SideAsk } from '#shared/battle/side-play';
  import { cardName } from '#shared/cards';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { figureOrMarker } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Panel from './Panel.svelte';

  let { play, ask }: { play: SidePlay; ask: Extract<SideAsk, { kind: 'choice' }> } = $props();

  const { option, view } = $derived(play);
  const { card } = $derived(view.shown);
  /** What the event that is asking will do to the unit, unless others of its name do something else. */
  const effect = $derived.by(() => {
    const events = view.briefing.events.filter(({ name }) => ask.title.startsWith(`${name}: `));
    return new Set(events.map((event) => event.effect)).size === 1 ? events[0]?.effect : undefined;
  });
</script>

<Panel>
  <h2>{ask.title}</h2>
  {#if effect}<p data-testid="effect">{card ? `The ${cardName(card.card)}` : 'Its effect'}: {effect}.</p>{/if}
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
