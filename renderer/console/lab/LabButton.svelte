<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { OPEN_BATTLE } from '#shared/lab/terms';
  import { app } from '../shell/app.svelte';
</script>

<button
  class="button quiet"
  aria-label="Simulate from here"
  title="Simulate from here, in the lab"
  onclick={() => (app.screen = { is: 'lab', reference: OPEN_BATTLE })}
>
  <FlaskConical />Simulate
</button>
