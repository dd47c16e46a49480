<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { HouseRules } from '#shared/battle/house-rules';
  import type { Roster } from '#shared/battle/model';
  import { houseRulesInUse } from '../../battle/rules-in-use';

  /** With no `house`, they are the campaign's. */
  let { roster, house }: { roster: Roster | undefined; house?: HouseRules } = $props();

  let open = $state(false);
</script>

<button class="button" aria-haspopup="dialog" disabled={!roster} onclick={() => (open = true)}>
  <Swords />Matchups
</button>
{#if open && roster}
  {#await Promise.all([import('./Matchups.svelte'), house ?? houseRulesInUse()]) then [{ default: Matchups }, figures]}
    <Matchups {roster} house={figures} onclose={() => (open = false)} />
  {/await}
{/if}
