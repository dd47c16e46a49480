<script lang="ts">
  import QuickThreat from '../editors/QuickThreat.svelte';
  import { dismiss, type ScuffleGame } from '../scuffle-game';
  import ListHeading from './ListHeading.svelte';
  import ThreatRow from './ThreatRow.svelte';

  let { game }: { game: ScuffleGame } = $props();
</script>

<ListHeading title="Threats, rounds left" adds="Add a threat">
  {#snippet sheet(close)}
    <QuickThreat onadd={(threat) => (void game.submit({ do: 'add-threat', threat }), close())} />
  {/snippet}
</ListHeading>
<ul class="stack">
  {#each game.shown.view.scuffle.threats as threat (threat.id)}
    <ThreatRow
      {threat}
      edit={(changes, visit) => game.edit({ do: 'edit-threat', who: threat.id, changes }, visit)}
      onremove={() => dismiss(game, threat.id)}
    />
  {/each}
</ul>

<style>
  ul {
    gap: 4px;
  }
</style>
