<script lang="ts">
  import TopBar from '../shell/TopBar.svelte';
  import Curtain from './Curtain.svelte';
</script>

<TopBar title="Space Opera Referee" heading="A game in preparation" subtitle="Secrets hidden" />
<main><Curtain text="This game is still being prepared." /></main>

<style>
  main {
    display: flex;
    flex: 1;
  }
</style>
