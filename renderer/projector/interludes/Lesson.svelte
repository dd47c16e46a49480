<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import type { LessonShown } from '#shared/tv/slides';
  import FittedText from '../FittedText.svelte';

  let { lesson, height }: { lesson: LessonShown; height: number } = $props();

  const { count, title, text } = $derived(lesson);
  const heading = $derived(title.endsWith('?') ? title : `${title}.`);
</script>

<aside style:height="{height}px" aria-label="The tour" data-testid="tv-lesson">
  <span><GraduationCap size="1.2em" />{count}</span>
  <p>
    <FittedText
      text={heading + text}
      fits={[
        [1.15, 2],
        [1, 2],
        [0.9, 3],
      ]}
    >
      <b>{heading}</b>
      {text}
    </FittedText>
  </p>
</aside>

<style>
  aside {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 0 1rem 0.3rem;
    border-top: 0.1rem solid var(--go);
    background: var(--go-wash);
    contain: strict;
    font-size: 1rem;
    line-height: 1.15;
  }
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    font-weight: 800;
  }
  span,
  b {
    color: var(--go);
  }
  p {
    min-width: 0;
    flex: 1;
  }
</style>
