<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import { READY_CAMPAIGN } from '#shared/plan/terms';
  import { startReady } from './manage/actions';
</script>

<section class="card row-of" aria-label="The ready campaign">
  <span class="go-text"><LibraryBig /></span>
  <p class="grow">
    <b>{READY_CAMPAIGN}</b>, a ready campaign: four nights, both games, and one library book that is 400 years late.
  </p>
  <button class="button offer" onclick={startReady}>Run this campaign</button>
</section>

<style>
  span {
    font-size: 1.4em;
  }
</style>
