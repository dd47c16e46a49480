<script lang="ts">
  import { VETERAN_KILLS } from '#shared/armies/veterans';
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
<label class="row-of card">
  <span class="grow">
    <b>Veterans</b> <span class="chip">Our rule</span>
    <span class="small muted">
      With {VETERAN_KILLS} kills, a unit’s recovery die is one size larger, up to a d12.
    </span>
  </span>
  <input
    type="checkbox"
    checked={armies.view.hasVeterans}
    onchange={({ currentTarget }) => armies.change({ do: 'set-veterans', on: currentTarget.checked })}
  />
</label>

<style>
  .small {
    display: block;
  }
</style>
