<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { tour } from './tour.svelte';
</script>

{#if !tour.declined}
  <section class="card row-of" aria-label="The tour">
    <span class="go-text"><GraduationCap /></span>
    <p class="grow"><b>New here?</b> Learn either game in five minutes, by playing it.</p>
    <button class="button offer" onclick={() => tour.start('battle')}>Learn a battle</button>
    <button class="button offer" onclick={() => tour.start('scuffle')}>Learn a scuffle</button>
    <button class="button quiet" title="The Help menu has them too" onclick={() => tour.decline()}>No, thanks</button>
  </section>
{/if}

<style>
  span {
    display: flex;
    font-size: 1.4em;
  }
</style>
