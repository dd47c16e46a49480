<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { isTakenOut, SITUATION_NAMES } from '#shared/scuffle/terms';
  import type { HeroShown } from '#shared/scuffle/views';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import { SITUATION_COLOURS } from '../../ui/scuffle/situations';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import FittedText from '../FittedText.svelte';
  import Listed from './Listed.svelte';
  import SituationDice from './SituationDice.svelte';

  let { hero }: { hero: HeroShown } = $props();

  const NAME: [number, number][] = [
    [1.15, 1],
    [0.875, 1],
    [0.75, 2],
  ];

  const { name, portrait, gumption, max, situation, faces, kept, conditions, up, speaking, done } = $derived(hero);
  const out = $derived(isTakenOut(hero));
  const fill = $derived(out ? 'var(--edge)' : situation ? SITUATION_COLOURS[situation] : 'var(--blue-fill)');
  const facts = $derived(out ? ['Taken Out!'] : [...(situation ? [SITUATION_NAMES[situation]] : []), ...conditions]);
</script>

<li class={['toon-card', { up: up || speaking, out }]} aria-current={up} data-testid="tv-hero" data-name={name}>
  <div class="face toon-dots" style:--fill={fill}>
    <Portrait {portrait} mood={out ? 'out' : 'ready'} />
    {#if done && !out}<b role="img" aria-label="Done"><Check size="1em" strokeWidth={4} /></b>{/if}
  </div>
  <div class="sheet">
    <h2 dir="auto"><FittedText text={name} fits={NAME} room={faces.length} /></h2>
    <div class="dice"><SituationDice {faces} {kept} /></div>
    <div class="standing">
      <span class="stars"><Stars {gumption} {max} most={3} /></span>
      {#if facts.length > 0}<Listed items={facts} letters={22} />{/if}
    </div>
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
    min-height: 2.7rem;
    border-width: 0.1rem;
    box-shadow: none;
  }
  .up {
    box-shadow: 0 0 0 0.2rem var(--go);
    --fill: #d9fff2;
  }
  .out {
    --fill: var(--text-2);
  }
  .face {
    display: grid;
    flex: none;
    align-content: end;
    width: 2.5rem;
    overflow: hidden;
    border-radius: 0.55rem 0 0 0.55rem;
  }
  b {
    position: absolute;
    top: -0.15rem;
    left: -0.25rem;
    display: flex;
    padding: 0.1rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--go);
    font-size: 0.875rem;
  }
  .sheet {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    align-content: center;
    padding: 0 0.1rem 0 0.35rem;
    font-size: 0.875rem;
    line-height: 1.1;
  }
  .standing {
    display: flex;
    grid-column: span 2;
    gap: 0.3rem;
    align-items: center;
  }
  .stars {
    display: flex;
    flex: none;
    font-size: 0.77rem;
  }
  .dice {
    padding-right: 0.15rem;
    font-size: 0.62rem;
  }
</style>
