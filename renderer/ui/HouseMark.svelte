<script lang="ts">
  // Says how the game differs from the printed one, and is nothing if it does not.
  import { describeHouseRules, type HouseRules } from '#shared/battle/house-rules';

  let { house = {} }: { house?: HouseRules } = $props();

  const rules = $derived(describeHouseRules(house));
</script>

{#if rules.length > 0}
  <p data-testid="house-rules"><b>House rules:</b> {rules.join(', ')}.</p>
{/if}
