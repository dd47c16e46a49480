<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Scenario } from '#shared/battle/model';
  import type { RosterOnOffer } from '#shared/api/scenarios';
  import { withRosterCopy } from '#shared/battle/roster-copy';
  import { isSame } from '#shared/same';
  import { count, list } from '#shared/words';
  import type { Draft } from '../../editing/draft.svelte';
  import { ask } from '../../shell/client';

  let { draft }: { draft: Draft<Scenario> } = $props();

  let rosters = $state.raw<RosterOnOffer[]>([]);
  const { roster, rosterSource } = $derived(draft.value);
  const source = $derived(rosters.find(({ id }) => id === rosterSource?.id));
  const isStale = $derived(source && !isSame(withRosterCopy(draft.value, source.id, source).roster, roster));
  const kept = $derived(source ? roster.slice(source.profiles.length).map(({ name }) => name) : []);

  void ask('scenario.rosters', {}).then((offered) => (rosters = offered));

  function take(offer: RosterOnOffer | undefined): void {
    if (offer) draft.change(withRosterCopy(draft.value, offer.id, offer));
  }
</script>

<section class="stack">
  <label class="row-of">
    <span class="caption">Roster</span>
    <select
      class="field"
      value={source?.id ?? ''}
      onchange={({ currentTarget }) => take(rosters.find(({ id }) => id === currentTarget.value))}
    >
      {#if !source}<option value="">The scenario’s own</option>{/if}
      {#each rosters as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if isStale}
    <div class="row-of">
      <p class="small muted grow">The scenario’s copy differs from this roster as it is now.</p>
      <button class="button offer small" onclick={() => take(source)}><RefreshCw />Take it afresh</button>
    </div>
  {:else}
    <p class="small muted">
      The scenario keeps its own copy of {count(roster.length, 'troop')}.
      {#if kept.length > 0}Not in this roster, but kept for the ready units: <bdi>{list(kept)}</bdi>.{/if}
    </p>
  {/if}
</section>
