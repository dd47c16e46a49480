<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import { app } from '../shell/app.svelte';
</script>

<button
  class="button"
  data-secret
  title="A map of places, each with its game"
  onclick={() => (app.screen = { is: 'plan' })}
>
  <Route />Plan
</button>
