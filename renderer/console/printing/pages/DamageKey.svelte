<script lang="ts">
  import { CRIPPLED_AT, DESTROYED_AT } from '#shared/battle/terms';
</script>

<p class="key">
  Mark temporary damage / and permanent ×. Crippled at {CRIPPLED_AT} in all; destroyed by {DESTROYED_AT} permanent at recovery.
  Y and R are the yellow and red tokens.
</p>
