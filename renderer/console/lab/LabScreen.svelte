<script lang="ts">
  import Places from '../shell/Places.svelte';
  import TopBar from '../shell/TopBar.svelte';
</script>

<TopBar title="Space Opera Referee" subtitle=""><Places /></TopBar>
