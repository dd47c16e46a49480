<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { does } from '#shared/battle/factions';
  import { SIDES } from '#shared/battle/terms';
  import type { Objective } from '#shared/battle/views';
  import { factions } from '../../ui/factions.svelte';

  let { objectives }: { objectives: Objective[] } = $props();

  /** More than these are counted, and not named. */
  const MOST_NAMED = 3;
</script>

{#if objectives.length > 0}
  <ul data-testid="tv-objectives">
    {#if objectives.length <= MOST_NAMED}
      {#each objectives as { id, name, holder } (id)}
        <li style:color={holder && `var(--${holder}-text)`}>
          <Flag size="1.1em" fill={holder ? 'currentColor' : 'none'} />
          <span dir="auto">{name}</span>
          <b>{holder ? factions[holder].tag : 'Nobody'}</b>
        </li>
      {/each}
    {:else}
      {#each SIDES as side (side)}
        <li style:color="var(--{side}-text)">
          <Flag size="1.1em" />
          <span>{does(factions[side], 'holds')}</span>
          <b>{objectives.filter(({ holder }) => holder === side).length} of {objectives.length}</b>
        </li>
      {/each}
    {/if}
  </ul>
{/if}

<style>
  ul {
    padding: 0.25rem 0.75rem;
    border-radius: 0.75rem;
    background: var(--card);
    color: var(--text-2);
  }
  li {
    display: flex;
    min-height: 1.45rem;
    align-items: center;
    gap: 0.45rem;
  }
  span {
    flex: 1;
    overflow: hidden;
    color: var(--text);
    font-weight: 600;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    max-width: 60%;
    font: 1.2rem / 1 var(--font-display);
    overflow-wrap: anywhere;
    text-align: right;
  }
</style>
