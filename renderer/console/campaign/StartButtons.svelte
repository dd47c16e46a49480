<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { app } from '../shell/app.svelte';
</script>

<button class="button battle" onclick={() => (app.screen = { is: 'scenarios' })}><Plus />New battle</button>
<button class="button scuffle" onclick={() => (app.screen = { is: 'new-scuffle' })}><Plus />New scuffle</button>

<style>
  /* The colours of the two cards on the first screen. */
  .battle {
    background: #1d4668;
  }
  .scuffle {
    background: var(--toon-sky);
  }
</style>
