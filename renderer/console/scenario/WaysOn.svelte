<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Play from '@lucide/svelte/icons/play';
  import { app } from '../shell/app.svelte';

  let { id }: { id: string } = $props();
</script>

<div class="row-of">
  <button class="button tall" onclick={() => (app.screen = { is: 'lab', scenario: id })}>
    <FlaskConical />Test balance
  </button>
  <button class="button main grow" onclick={() => (app.screen = { is: 'new-battle', scenario: id })}>
    <Play />Play this scenario
  </button>
</div>

<style>
  div {
    flex-wrap: wrap;
  }
  .grow {
    min-width: fit-content;
  }
</style>
