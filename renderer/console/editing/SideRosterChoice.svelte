<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { RosterOnOffer } from '#shared/api/scenarios';
  import type { SideRoster } from '#shared/battle/model';
  import { isSame } from '#shared/same';
  import { ask } from '../shell/client';

  let { own, onchange }: { own: SideRoster | undefined; onchange: (roster: SideRoster | null) => void } = $props();

  let rosters = $state.raw<RosterOnOffer[]>([]);
  const source = $derived(rosters.find(({ id }) => id === own?.id));
  // A copy may end with troops that were kept for ready units.
  const isStale = $derived(source && !isSame(source.profiles, own?.profiles.slice(0, source.profiles.length)));

  void ask('scenario.rosters', {}).then((offered) => (rosters = offered));
</script>

<label class="row-of">
  <span class="caption">Roster</span>
  <select
    class="field"
    value={own?.id ?? ''}
    onchange={({ currentTarget }) => onchange(rosters.find(({ id }) => id === currentTarget.value) ?? null)}
  >
    <option value="">The scenario’s</option>
    {#if own && !source}<option value={own.id}>{own.name}</option>{/if}
    {#each rosters as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
{#if source && isStale}
  <button class="button offer small" onclick={() => onchange(source)}><RefreshCw />Take the roster afresh</button>
{/if}

<style>
  .caption {
    width: 5em;
    flex: none;
  }
</style>
