<script lang="ts">
  import SecretNote from '../editors/SecretNote.svelte';
  import type { ScuffleGame } from '../scuffle-game';

  let { game }: { game: ScuffleGame } = $props();
</script>

<SecretNote
  value={game.shown.view.scuffle.note}
  onchange={(note, visit) => game.edit({ do: 'set-scene', changes: { note } }, visit)}
/>
