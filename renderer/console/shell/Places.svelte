<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Shield from '@lucide/svelte/icons/shield';
  import { app } from './app.svelte';

  const here = $derived(app.screen.is);
</script>

<nav class="row-of" aria-label="Places">
  <button
    class={['button', here === 'home' ? 'offer' : 'quiet']}
    aria-current={here === 'home'}
    onclick={() => app.showHome()}
  >
    <House />Journal
  </button>
  <button
    class={['button', here === 'armies' ? 'offer' : 'quiet']}
    aria-current={here === 'armies'}
    onclick={() => (app.screen = { is: 'armies' })}
  >
    <Shield />Armies
  </button>
</nav>
