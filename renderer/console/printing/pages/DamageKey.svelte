<script lang="ts">
  import { PRINTED } from '#shared/battle/rule-numbers';
</script>

<p class="key">
  Mark temporary damage / and permanent ×. Crippled at {PRINTED.crippledAt} in all; destroyed by {PRINTED.destroyedAt} permanent
  at recovery. Y and R are the yellow and red tokens.
</p>
