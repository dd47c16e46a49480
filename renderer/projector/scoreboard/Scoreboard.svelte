<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import Bulletin from '../battle/Bulletin.svelte';
  import Headline from '../battle/Headline.svelte';
  import NewsPanel from '../battle/NewsPanel.svelte';
  import PromptPanel from '../battle/PromptPanel.svelte';
  import ResultBanner from '../battle/ResultBanner.svelte';
  import { sideToAct } from '../battle/turn';
  import { pictureRems } from '../rem';
  import { showing } from '../showing.svelte';
  import Shrunk from '../Shrunk.svelte';
  import Army from './Army.svelte';
  import HeldObjectives from './HeldObjectives.svelte';
  import Score from './Score.svelte';
  import TurnPlate from './TurnPlate.svelte';

  let { view, tape }: { view: BattlePublicView; tape: NonNullable<BattlePublicView['tape']> } = $props();

  /** In rems: the headline and the margins, and in portrait the centre itself. */
  const AROUND_CENTRE = 4.3;
  const UPRIGHT_CENTRE = 18;

  const room = $derived(pictureRems());
  const upright = $derived(room.height > room.width);
  const acting = $derived(sideToAct(view));
</script>

<div class={['scoreboard', { upright }]} style:--centre="{UPRIGHT_CENTRE}rem" data-testid="tv-scoreboard">
  {#each SIDES as side (side)}
    <section
      class={['force', side, { acting: side === acting || side === view.result?.outcome }]}
      data-testid="tv-force-{side}"
    >
      <Score {side} {...view.sides[side]} />
      <Army
        figures={view.scene.figures.filter((figure) => figure.side === side)}
        facts={view.facts}
        acting={side === acting}
        action={view.action}
      />
    </section>
  {/each}
  <Headline parts={view.headline} stage={null} />
  <div class="centre">
    <Shrunk tallest={upright ? UPRIGHT_CENTRE : room.height - AROUND_CENTRE} content={[view, showing.handOutline]}>
      <div class="parts">
        <div>
          <TurnPlate {view} />
          {#if view.turn > 0}<HeldObjectives objectives={tape.objectives} />{/if}
          <PromptPanel {view} />
        </div>
        <div><NewsPanel {view} /></div>
      </div>
    </Shrunk>
  </div>
  <Bulletin {view} />
  {#if view.result}
    <ResultBanner {...view.result} figures={view.scene.figures} sides={view.sides} />
  {/if}
</div>

<style>
  .scoreboard {
    position: relative;
    display: grid;
    grid-template:
      'headline headline headline' 3.2rem
      'red centre blue' minmax(0, 1fr)
      / minmax(0, 1fr) 16.5rem minmax(0, 1fr);
    gap: 0.35rem 0.75rem;
    height: 100%;
    padding: 0 0.75rem 0.75rem;
  }
  .force {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem;
    border-radius: 0.9rem;
    background: color-mix(in srgb, var(--glow) 32%, var(--bg));
    contain: strict;
    container-type: inline-size;
  }
  .acting {
    background: color-mix(in srgb, var(--glow) 75%, var(--bg));
    box-shadow: inset 0 0 0 0.12rem var(--side);
  }
  .red {
    grid-area: red;
    --glow: oklch(from var(--red-fill) 0.34 calc(c * 0.55) h);
    --side: var(--red-text);
  }
  .blue {
    grid-area: blue;
    --glow: oklch(from var(--blue-fill) 0.37 calc(c * 0.9) h);
    --side: var(--blue-text);
  }
  .upright {
    grid-template:
      'headline headline' 3.2rem
      'centre centre' var(--centre)
      'red blue' minmax(0, 1fr)
      / minmax(0, 1fr) minmax(0, 1fr);
  }
  .scoreboard > :global(header) {
    grid-area: headline;
  }
  .centre {
    grid-area: centre;
  }
  .parts,
  .parts > :first-child {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem 0.75rem;
  }
  .upright .parts {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
