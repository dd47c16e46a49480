<script lang="ts">
  import type { Showable, TvState } from '#shared/tv/state';
  import { LONGEST_BRIEFING } from '#shared/tv/terms';
  import { ask } from '../shell/client';
  import Handouts from './Handouts.svelte';
  import Teach from './Teach.svelte';
  import { tv } from './tv.svelte';

  let { interlude, slide }: Pick<TvState, 'interlude' | 'slide'> = $props();

  let offers = $state.raw<Showable | null>(null);
  const refresh = async () => (offers = await ask('tv.offers', {}));
  void refresh();

  const offered = $derived(offers?.briefing.text ?? '');
  const text = $derived(tv.reworded?.from === offered ? tv.reworded.text : offered);
  const excess = $derived(text.length - LONGEST_BRIEFING);
  const brief = () => tv.show({ kind: 'briefing', title: offers?.briefing.title ?? '', text });
</script>

<div class="segments" role="group" aria-label="On the TV">
  <button class="button" aria-pressed={interlude === null} onclick={() => tv.show({ kind: 'game' })}>The game</button>
  <button class="button" aria-pressed={interlude === 'title'} onclick={() => tv.show({ kind: 'title' })}>
    Title card
  </button>
  <button
    class="button"
    aria-pressed={interlude === 'briefing'}
    disabled={!(text.trim() || offers?.hasPlan) || excess > 0}
    onclick={brief}
  >
    Briefing
  </button>
  <button
    class="button"
    aria-pressed={interlude === 'result'}
    disabled={!offers?.result}
    title={offers?.result ? `The result of ${offers.result}` : 'No game has a result yet'}
    onclick={() => tv.show({ kind: 'result' })}
  >
    Result
  </button>
</div>
<Teach {slide} />
<label class="stack">
  <span class="caption">What the briefing says</span>
  <textarea
    class="field"
    rows="3"
    dir="auto"
    placeholder="Write what the players should read, then press Briefing."
    value={text}
    oninput={({ currentTarget }) => (tv.reworded = { from: offered, text: currentTarget.value })}></textarea>
</label>
{#if excess > 0}
  <p class="small refuse-text">The TV has room for {LONGEST_BRIEFING} characters. Cut {excess} to show it.</p>
{/if}
{#if offers}<Handouts handouts={offers.handouts} labels={offers.handoutLabels} onchange={refresh} />{/if}

<style>
  label {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  textarea {
    padding-block: 0.4em;
    resize: none;
  }
</style>
