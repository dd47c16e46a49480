<script lang="ts">
  import { describeEffect } from '#shared/battle/effects';
  import type { CardEvent } from '#shared/battle/model';
  import type { BattleView } from '#shared/battle/views';
  import { factions } from '../../../ui/factions.svelte';
  import Badges from './Badges.svelte';

  let { view, away }: { view: BattleView; away: boolean } = $props();

  const keyOf = ({ trigger, name }: CardEvent) => `${trigger} ${name}`;
  const owners = $derived(
    view.battle.units
      .toSorted((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false) || a.number - b.number)
      .flatMap(({ id, status, profile: { event } }) => (event && status === 'on-table' ? [{ id, event }] : [])),
  );
  /** Each event once, however many units have it. */
  const events = $derived(
    new Map([...view.battle.rules.events, ...owners.map(({ event }) => event)].map((each) => [keyOf(each), each])),
  );
</script>

{#if events.size > 0}
  <div class={['stack', { 'kept-away': away }]}>
    <ul class="card scrolls" aria-label="Cards that trigger events">
      {#each events as [key, { trigger, name, effect }] (key)}
        <li>
          <span class="chip">{trigger}</span>
          <p class="small"><b>{name}:</b> <span class="muted">{describeEffect(effect, factions)}.</span></p>
          <Badges {view} ids={owners.filter(({ event }) => keyOf(event) === key).map(({ id }) => id)} />
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  /* The least urgent thing in the panel, so it is the one that gives way. */
  div {
    min-height: 3em;
    flex: 0 1 auto;
  }
  ul {
    display: grid;
    grid-template-columns: fit-content(6em) 1fr fit-content(6em);
    gap: 0.2em var(--space-2);
    padding-block: 0.5em;
  }
  li {
    display: grid;
    align-items: center;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
  .chip {
    text-align: center;
    white-space: normal;
  }
</style>
