<script lang="ts">
  import { describeHouseRules } from '#shared/battle/house-rules';
  import { pageNumbers } from './numbers';

  const numbers = $derived.by(pageNumbers());
  const house = $derived(describeHouseRules(numbers).join(', '));
</script>

<p class="key">
  Mark temporary damage / and permanent ×. Crippled at {numbers.crippledAt} in all; destroyed by {numbers.destroyedAt} permanent
  at recovery. Y and R are the yellow and red tokens.
  {#if house}<b>House rules: {house}.</b>{/if}
</p>
