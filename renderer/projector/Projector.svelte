<script lang="ts">
  import Lesson from './interludes/Lesson.svelte';
  import ScreenInk from './overlay/ScreenInk.svelte';
  import { lessonHeight, pictureSize, remPixels } from './rem';
  import Screen from './Screen.svelte';
  import { showing } from './showing.svelte';
  import TitleCard from './TitleCard.svelte';

  const { width, height } = $derived(pictureSize());
  const turns = $derived(showing.look.trueScale?.turns ?? 0);
  /** Nothing of one side's view may linger, as a figure that fades does, in the next. */
  const watcher = $derived(showing.view.kind === 'battle' ? showing.view.scene.fog?.of : undefined);

  function fail(error: unknown): void {
    console.error(error);
    queueMicrotask(() => (showing.failed = true));
  }

  $effect.pre(() => {
    document.documentElement.style.fontSize = `${remPixels()}px`;
  });
</script>

{#if showing.view.kind !== 'black'}
  <main style:width="{width}px" style:height="{height}px" style:rotate={turns === 0 ? null : `${90 * turns}deg`}>
    <!-- Text is fitted once, so it is set afresh when its room changes. -->
    {#key `${showing.look.textSize} ${turns % 2} ${!showing.lesson} ${watcher}`}
      {#if showing.failed}
        <TitleCard title="" />
      {:else}
        <svelte:boundary onerror={fail}><Screen view={showing.view} /></svelte:boundary>
      {/if}
    {/key}
  </main>
  {#if showing.lesson}<Lesson lesson={showing.lesson} height={lessonHeight()} />{/if}
  <ScreenInk />
{/if}

<style>
  :global(html) {
    cursor: none;
    user-select: none;
  }
  :global(html > body) {
    display: grid;
    place-content: center;
    background: #000;
  }
  main {
    position: relative;
    overflow: hidden;
    background: var(--bg);
    font-size: 1rem;
    isolation: isolate;
  }
</style>
