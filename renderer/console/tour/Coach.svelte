<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { onDestroy } from 'svelte';
  import type { OpenGame } from '../game/open-game.svelte';
  import { ask } from '../shell/client';
  import { keyLabel } from '../shell/keyboard';
  import { BATTLE_LESSONS } from './battle-lessons';
  import type { Lesson } from './lesson';
  import { SCUFFLE_LESSONS } from './scuffle-lessons';
  import { tour } from './tour.svelte';

  let { game }: { game: OpenGame } = $props();

  let at = $state(0);
  const { kind } = $derived(game.now);
  const other = $derived(kind === 'battle' ? 'scuffle' : 'battle');
  const lessons = $derived((kind === 'battle' ? BATTLE_LESSONS : SCUFFLE_LESSONS) as Lesson[]);
  const lesson = $derived(lessons[at]);
  const count = $derived(`${at + 1} of ${lessons.length}`);

  $effect(() => {
    if (lesson?.isDone?.(game)) at++;
  });
  $effect(() => void ask('tv.teach', { lesson: lesson ? { count, title: lesson.title, text: lesson.text } : null }));
  onDestroy(() => void ask('tv.teach', { lesson: null }));
</script>

<aside class="row-of" aria-label="The tour" data-testid="coach">
  <span class="count"><GraduationCap />{lesson ? count : 'Done'}</span>
  <div class="grow" aria-live="polite">
    {#if lesson}
      <p><b>{lesson.title}{lesson.title.endsWith('?') ? '' : '.'}</b> {lesson.text}</p>
      <p class="task go-text">
        {#each lesson.task(game).split(/\[(.+?)\]/) as part, index (index)}
          {#if index % 2 === 1}<kbd>{keyLabel(part)}</kbd>{:else}{part}{/if}
        {/each}
      </p>
    {:else}
      <p><b>That is all there is to a {kind}.</b> Play this one out, or start your own from the home screen.</p>
      <p class="task go-text"><kbd>?</kbd> has the rules and every key.</p>
    {/if}
  </div>
  {#if lesson}
    <button class={['button', { offer: !lesson.isDone }]} onclick={() => at++}>Next</button>
  {:else}
    <button class="button offer" onclick={() => tour.start(other)}>Learn a {other}</button>
  {/if}
  <button class="button quiet" onclick={() => (tour.game = null)}>{lesson ? 'Skip the tour' : 'Close'}</button>
</aside>

<style>
  aside {
    min-height: 4.2em;
    flex: none;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4);
    border-top: 2px solid var(--go);
    background: var(--go-wash);
  }
  .count {
    display: grid;
    width: 4em;
    justify-items: center;
    color: var(--go);
    font-weight: 800;
  }
  .task {
    font-size: var(--size-lead);
    font-weight: 800;
  }
</style>
