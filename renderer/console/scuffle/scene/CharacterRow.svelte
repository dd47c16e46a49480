<script lang="ts">
  import type { Character, CharacterSheet } from '#shared/scuffle/model';
  import Avatar from '../Avatar.svelte';
  import LooksPicker from '../editors/LooksPicker.svelte';
  import WordList from '../editors/WordList.svelte';
  import PopoverButton from '../PopoverButton.svelte';
  import ListedRow from './ListedRow.svelte';

  interface Props {
    character: Character;
    edit: (changes: Partial<CharacterSheet>, visit?: string) => unknown;
    onremove: () => unknown;
  }

  let { character, edit, onremove }: Props = $props();

  const same = (line: string) => line;
  const { name, portrait, lines } = $derived(character);
</script>

<ListedRow kind="character" sheet={character} {edit} {onremove}>
  {#snippet picture()}
    <PopoverButton class="" label="The face of {name}" title="Change the face" style="--avatar: 2.8em; margin: 0.2em 0">
      <Avatar {portrait} />
      {#snippet sheet()}<LooksPicker {portrait} onchange={(portrait) => edit({ portrait })} />{/snippet}
    </PopoverButton>
  {/snippet}
  <div data-secret>
    <WordList
      label="Lines to say"
      one="a line"
      items={lines}
      nameOf={same}
      make={same}
      onchange={(lines) => edit({ lines })}
    />
  </div>
</ListedRow>
