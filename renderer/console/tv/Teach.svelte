<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DECKS, SLIDES, type SlideShown } from '#shared/tv/slides';
  import { actionOf } from '../shell/keyboard';
  import { inTurn } from '../shell/keys.svelte';
  import { tv } from './tv.svelte';

  let { slide }: { slide: SlideShown | null } = $props();

  /** Going on from the last slide returns to the game. */
  function step(by: 1 | -1): void {
    if (!slide) return;
    const at = Math.max(0, slide.at + by);
    void tv.show(at < SLIDES[slide.deck].length ? { kind: 'slide', deck: slide.deck, at } : { kind: 'game' });
  }

  /** A presenter's remote sends these keys. */
  function turnPage(event: KeyboardEvent): void {
    const by = actionOf(event, { arrowright: 1, pagedown: 1, arrowleft: -1, pageup: -1 } as const);
    if (!by || event.repeat || event.target instanceof HTMLTextAreaElement) return;
    if (slide) event.preventDefault();
    inTurn(() => step(by));
  }
</script>

<svelte:window onkeydowncapture={turnPage} />

<div class="stack">
  <div class="segments" role="group" aria-label="Slides">
    {#each DECKS as deck (deck)}
      <button
        class="button"
        aria-pressed={slide?.deck === deck}
        onclick={() => tv.show({ kind: 'slide', deck, at: 0 })}
      >
        Teach a {deck}
      </button>
    {/each}
  </div>
  {#if slide}
    {const slides = $derived(SLIDES[slide.deck])}
    <div class="row-of">
      <button
        class="button square"
        aria-label="Previous slide"
        aria-disabled={slide.at === 0}
        onclick={() => inTurn(() => step(-1))}
      >
        <ChevronLeft />
      </button>
      <p class="grow" aria-live="polite">{slide.at + 1} of {slides.length}: <b>{slides[slide.at]?.title}</b></p>
      <button class="button offer" onclick={() => inTurn(() => step(1))}>
        {slide.at + 1 < slides.length ? 'Next slide' : 'Finish'}<ChevronRight />
      </button>
    </div>
  {/if}
</div>
