<script lang="ts">
  import type { TvState } from '#shared/tv/state';
  import { FRAMINGS, TEXT_SIZES, WIDEST_MARGIN, type FramingChoice, type TextSize } from '#shared/tv/terms';
  import { onScreen } from '../game/open-game.svelte';
  import Stepper from '../shell/Stepper.svelte';
  import { tv } from './tv.svelte';

  let { preferences, flat }: Pick<TvState, 'preferences' | 'flat'> = $props();

  const FRAMING_WORDS: Record<FramingChoice, [name: string, meaning: string]> = {
    table: ['Whole table', 'The TV always shows all of the table.'],
    action: ['The action', 'The TV closes in on each move, attack or hero’s turn.'],
    referee: ['My view', 'The TV zooms and pans when you do.'],
  };
  const SIZE_NAMES: Record<TextSize, string> = { small: 'Small', medium: 'Medium', large: 'Large' };
</script>

<h2 class="caption">The TV follows</h2>
<div class="segments" role="group" aria-label="Framing">
  {#each FRAMINGS as framing (framing)}
    <button
      class="button"
      aria-pressed={framing === preferences.framing}
      disabled={flat?.on}
      onclick={() => tv.prefer({ framing })}
    >
      {FRAMING_WORDS[framing][0]}
    </button>
  {/each}
</div>
<p class="small muted">{flat?.on ? 'At true scale the TV never zooms.' : FRAMING_WORDS[preferences.framing][1]}</p>
<h2 class="caption">Text size</h2>
<div class="segments" role="group" aria-label="Text size">
  {#each TEXT_SIZES as textSize (textSize)}
    <button class="button" aria-pressed={textSize === preferences.textSize} onclick={() => tv.prefer({ textSize })}>
      {SIZE_NAMES[textSize]}
    </button>
  {/each}
</div>
<fieldset class="row-of" disabled={flat?.locked}>
  <p class="grow">
    <b>Margin, in %</b><br />
    <span class="small muted">{flat?.locked ? 'Locked with true scale.' : 'For a TV that cuts off the edges.'}</span>
  </p>
  <Stepper label="Margin" value={preferences.margin} max={WIDEST_MARGIN} onchange={(margin) => tv.prefer({ margin })} />
</fieldset>
<label class="row-of">
  <input
    type="checkbox"
    checked={preferences.inches}
    onchange={async ({ currentTarget }) => {
      await tv.prefer({ inches: currentTarget.checked });
      await onScreen.game?.refresh();
    }}
  />
  <span><b>Inches</b>, on both screens and in print</span>
</label>
<label class="row-of">
  <input
    type="checkbox"
    checked={preferences.reducedMotion}
    onchange={({ currentTarget }) => tv.prefer({ reducedMotion: currentTarget.checked })}
  />
  <span><b>No animations</b>, on either screen</span>
</label>
<p class="small muted">The comma key <kbd>,</kbd> skips one that is playing.</p>

<style>
  h2 {
    margin-top: var(--space-1);
  }
  fieldset {
    margin: var(--space-1) 0;
    padding: 0;
    border: 0;
  }
</style>
