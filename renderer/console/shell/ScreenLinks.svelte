<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import House from '@lucide/svelte/icons/house';
  import MapIcon from '@lucide/svelte/icons/map';
  import Shield from '@lucide/svelte/icons/shield';
  import Users from '@lucide/svelte/icons/users';
  import { app } from './app.svelte';

  const SCREENS = [
    { is: 'home', label: 'Journal', Icon: House },
    { is: 'armies', label: 'Armies', Icon: Shield },
    { is: 'scenarios', label: 'Scenarios', Icon: MapIcon },
    { is: 'troops', label: 'Troops', Icon: Users },
    { is: 'lab', label: 'Lab', Icon: FlaskConical },
  ] as const;
</script>

<nav class="row-of" aria-label="Places">
  {#each SCREENS as { is, label, Icon } (is)}
    <button
      class={['button', app.screen.is === is ? 'offer' : 'quiet']}
      aria-current={app.screen.is === is}
      onclick={() => (is === 'home' ? app.showHome() : (app.screen = { is }))}
    >
      <Icon />{label}
    </button>
  {/each}
</nav>

<style>
  @container (max-width: 35em) {
    nav {
      gap: 2px;
    }
    .button {
      padding: 0 0.6em;
    }
  }
  @container (max-width: 30em) {
    .button :global(svg) {
      display: none;
    }
  }
</style>
