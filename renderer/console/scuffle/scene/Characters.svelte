<script lang="ts">
  import QuickEntry from '../editors/QuickEntry.svelte';
  import type { ScuffleGame } from '../scuffle-game';
  import CharacterRow from './CharacterRow.svelte';
  import ListHeading from './ListHeading.svelte';

  let { game }: { game: ScuffleGame } = $props();
</script>

<ListHeading title="Characters" adds="Add a character">
  {#snippet sheet(close)}
    <QuickEntry kind="character" onadd={(adding) => (void game.submit(adding), close())} />
  {/snippet}
</ListHeading>
<ul class="stack">
  {#each game.shown.view.scuffle.characters as character (character.id)}
    <CharacterRow
      {character}
      edit={(changes, visit) => game.edit({ do: 'edit-character', who: character.id, changes }, visit)}
      onremove={() => game.submit({ do: 'remove', who: character.id })}
    />
  {/each}
</ul>

<style>
  ul {
    gap: 4px;
  }
</style>
