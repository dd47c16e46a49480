<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Scenario } from '#shared/battle/model';
  import type { RosterOffer } from '#shared/api/scenarios';
  import { count } from '#shared/words';
  import type { Draft } from '../../editing/draft.svelte';
  import { ask } from '../../shell/client';
  import { sourceOf } from './roster-source';

  let { draft }: { draft: Draft<Scenario> } = $props();

  let rosters = $state.raw<RosterOffer[]>([]);
  let taken = $state.raw<RosterOffer>();
  const { roster } = $derived(draft.value);
  const source = $derived(sourceOf(roster, taken ? [taken, ...rosters] : rosters));

  void ask('scenario.rosters', {}).then((offered) => (rosters = offered));

  function take(offer: RosterOffer | undefined): void {
    taken = offer;
    if (offer) draft.change({ ...draft.value, roster: offer.profiles });
  }
</script>

<section class="stack">
  <label class="row-of">
    <span class="caption">Roster</span>
    <select
      class="field"
      value={source ? rosters.indexOf(source.offer) : -1}
      onchange={({ currentTarget }) => take(rosters[Number(currentTarget.value)])}
    >
      {#if !source}<option value={-1}>The scenario’s own</option>{/if}
      {#each rosters as { id, name }, index (id)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
  {#if source && !source.same}
    <div class="row-of">
      <p class="small muted grow">The scenario’s copy differs from this roster as it is now.</p>
      <button class="button offer small" onclick={() => take(source.offer)}><RefreshCw />Take it afresh</button>
    </div>
  {:else}
    <p class="small muted">The scenario keeps its own copy of {count(roster.length, 'troop')}.</p>
  {/if}
</section>
