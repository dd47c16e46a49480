<script lang="ts">
  import type { StandingArmies } from './standing-armies.svelte';

  let { armies }: { armies: StandingArmies } = $props();
</script>

<label class="row-of card">
  <span class="grow">
    <b>Damage and losses carry over</b>
    <span class="small muted">
      {armies.view.carriesDamage
        ? 'Units keep permanent damage until it is repaired. Lost units stay out until you bring them back.'
        : 'Off: every unit starts each battle fresh, and keeps only its record.'}
    </span>
  </span>
  <input
    type="checkbox"
    checked={armies.view.carriesDamage}
    onchange={({ currentTarget }) => armies.change({ do: 'set-carrying', on: currentTarget.checked })}
  />
</label>

<style>
  .small {
    display: block;
  }
</style>
