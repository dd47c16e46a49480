<script lang="ts">
  import QuickEntry from '../editors/QuickEntry.svelte';
  import { dismiss, type ScuffleGame } from '../scuffle-game';
  import GoalRow from './GoalRow.svelte';
  import ListHeading from './ListHeading.svelte';
  import ThreatRow from './ThreatRow.svelte';

  let { game }: { game: ScuffleGame } = $props();

  const { mode, goals, threats } = $derived(game.shown.view.scuffle);
  const inScene = $derived(mode === 'scene');
</script>

<!-- The goals, which fill, and the threats, which count down. -->
<ListHeading title="Goals" adds="Add a goal">
  {#snippet sheet(close)}<QuickEntry kind="goal" onadd={(adding) => (void game.submit(adding), close())} />{/snippet}
</ListHeading>
<ul class="stack">
  {#each goals as goal (goal.id)}
    <GoalRow
      {goal}
      edit={(changes, visit) => game.edit({ do: 'edit-goal', who: goal.id, changes }, visit)}
      onfill={(filled) => game.submit({ do: 'set-progress', who: goal.id, filled })}
      onremove={() => dismiss(game, goal.id)}
    />
  {/each}
</ul>
<ListHeading title="Threats, {inScene ? 'failures' : 'rounds'} left" adds="Add a threat">
  {#snippet sheet(close)}<QuickEntry kind="threat" onadd={(adding) => (void game.submit(adding), close())} />{/snippet}
</ListHeading>
<ul class="stack">
  {#each threats as threat (threat.id)}
    <ThreatRow
      {threat}
      {inScene}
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
