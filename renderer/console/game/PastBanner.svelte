<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { onKey } from '../shell/keys.svelte';
  import type { OpenGame } from './open-game.svelte';

  let { game, when }: { game: OpenGame; when: string } = $props();

  const back = () => (game.past = null);

  onKey('entry', (key) => {
    if (key === 'escape' || key === 'enter') back();
    return key === 'escape' || key === 'enter';
  });
</script>

<section class="warning stack" data-testid="past">
  <h3 class="display row-of"><History />Looking back: {when}</h3>
  <p>This is how things stood after the marked line of the log. The game and the TV have not changed.</p>
  <button class="button main" onclick={back}>Back to now<kbd>Esc</kbd></button>
</section>
