<script lang="ts">
  import type { PlayView } from '#shared/game/views';
  import { onScreen } from './open-game.svelte';

  let said = $state('');
  let heard: { id: string; step: number } | null = null;

  function news({ step, log, pending }: PlayView<unknown>, since: number): string[] {
    const told = log.lines.filter((line) => line.step > since).map(({ text }) => text);
    const question = pending?.asked.at(-1)?.ask.title;
    return [...(step < since ? ['Undone.'] : told), ...(question ? [`${question}.`] : [])];
  }

  $effect(() => {
    const now = onScreen.game?.now;
    said = now ? news(now.play, heard?.id === now.id ? heard.step : now.play.step).join(' ') : '';
    heard = now ? { id: now.id, step: now.play.step } : null;
  });
</script>

<!-- What each step came to, and what is asked next, for a screen reader. -->
<div aria-live="polite" aria-atomic="true" data-testid="announcer">{said}</div>

<style>
  div {
    position: fixed;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    inset: 0;
  }
</style>
