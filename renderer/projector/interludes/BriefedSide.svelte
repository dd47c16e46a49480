<script lang="ts">
  import { playersNamed } from '#shared/battle/factions';
  import type { Side } from '#shared/battle/terms';
  import type { BattlePlan, Figure } from '#shared/battle/views';
  import { count, sentence } from '#shared/words';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import { factions } from '../../ui/factions.svelte';

  let {
    side,
    player,
    goals,
    figures,
    isFogged,
  }: { side: Side; figures: Figure[]; isFogged: boolean } & BattlePlan['sides'][Side] = $props();

  const MOST_TROOPS = 8;

  const { name, emblem } = $derived(factions[side]);
  const troops = $derived([
    ...Map.groupBy(
      figures.filter(({ status }) => status === 'on-table'),
      ({ name }) => name,
    ),
  ]);
  const others = $derived(troops.slice(MOST_TROOPS).flatMap(([, units]) => units).length);
  const force = $derived([
    ...troops.slice(0, MOST_TROOPS).map(([name, { length }]) => (length > 1 ? `${length}\u00a0×\u00a0${name}` : name)),
    ...(others > 0 ? [`and ${count(others, 'more unit')}`] : []),
  ]);
</script>

<div style:--side="var(--{side}-text)" data-testid="tv-briefed-{side}">
  <h2>
    <span>
      {#if emblem}<SideEmblem {emblem} size="0.8em" />{/if}
      {name}
    </span>{#if player}<bdi class="player">{playersNamed(player)}</bdi>{/if}
  </h2>
  <p>
    <b>To win:</b>
    {goals.length > 0 ? sentence(goals.join(', or ')) : 'as the referee rules.'}
  </p>
  <p class="force">
    {#each force as line, index (index)}{index > 0 ? ', ' : ''}<bdi>{line}</bdi>{:else}{isFogged
        ? 'None in sight'
        : 'No units yet'}{/each}
  </p>
</div>

<style>
  div {
    display: grid;
    align-content: start;
    gap: 0.2em;
    padding: 0.3em 0.55em 0.45em;
    border-top: 0.15em solid var(--side);
    border-radius: 0.4em;
    background: var(--card);
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.4em;
    color: var(--side);
    font: 1.3em / 1.2 var(--font-display);
  }
  h2 :global(svg) {
    display: inline;
  }
  .player {
    color: var(--text);
    font: 600 0.77em var(--font-text);
  }
  b {
    color: var(--side);
  }
  .force {
    color: var(--text-2);
  }
</style>
