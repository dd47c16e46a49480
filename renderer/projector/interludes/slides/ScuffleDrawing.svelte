<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Portrait as Likeness } from '#shared/scuffle/model';
  import { faceFor } from '#shared/scuffle/faces';
  import { RESPONSE_NAMES, SITUATION_NAMES, STARTING_GUMPTION } from '#shared/scuffle/terms';
  import type { SlideId } from '#shared/tv/slides';
  import DieFace from '../../../ui/DieFace.svelte';
  import HeatFlame from '../../../ui/scuffle/HeatFlame.svelte';
  import Portrait from '../../../ui/scuffle/Portrait.svelte';
  import SituationChip from '../../../ui/scuffle/SituationChip.svelte';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import Panels from './Panels.svelte';

  let { id = 'gumption' }: { id?: SlideId<'scuffle'> } = $props();

  const BEAST: Likeness = { kind: 'creature', creature: 'beast', colour: '#93d84e' };
  const CAST = [
    { title: 'Raring to go', text: 'All 3 Gumption', portrait: faceFor(0), gumption: STARTING_GUMPTION },
    { title: 'Shaken', text: 'Has taken 2 Harm', portrait: faceFor(1), gumption: 1 },
    { title: 'Taken Out', text: 'No Gumption left', portrait: BEAST, gumption: 0 },
  ];
  const SITUATIONS = [
    { title: SITUATION_NAMES['pinned-down'], text: 'You can only defend', faces: [1, 2] },
    { title: SITUATION_NAMES['trading-blows'], text: 'Defend, hit back, or both', faces: [3, 4] },
    { title: SITUATION_NAMES['in-the-clear'], text: 'Do as you please', faces: [5, 6] },
  ];
  const RESPONSES = [
    { title: RESPONSE_NAMES.defend, text: 'Take no Harm', when: ['pinned-down', 'trading-blows'] },
    { title: RESPONSE_NAMES.counter, text: 'Deal Harm, and take it', when: ['trading-blows'] },
    { title: RESPONSE_NAMES.both, text: 'Deal Harm and take none. A step harder', when: ['trading-blows'] },
    { title: RESPONSE_NAMES.act, text: 'Deal Harm, at no risk', when: ['in-the-clear'] },
  ] as const;
  const ROLLS = [
    { title: 'Success', text: '14, where 10 was needed', die: 20, faces: [14] },
    { title: 'A Snag', text: 'Something goes wrong', die: 6, faces: [1, 2] },
    { title: 'A Benefit', text: 'Something goes right', die: 6, faces: [5, 6] },
  ] as const;
</script>

{#if id === 'gumption'}
  <Panels rows={CAST}>
    {#snippet art({ portrait, gumption })}
      <span class="face"><Portrait {portrait} mood={gumption === 0 ? 'out' : 'ready'} /></span>
      <span class="small"><Stars {gumption} max={STARTING_GUMPTION} /></span>
    {/snippet}
  </Panels>
{:else if id === 'round'}
  <Panels rows={SITUATIONS}>
    {#snippet art({ faces })}{#each faces as face (face)}<DieFace die={6} {face} />{/each}{/snippet}
  </Panels>
{:else if id === 'response'}
  <Panels rows={RESPONSES}>
    {#snippet art({ when })}
      <span class="small">
        {#each when as situation (situation)}<SituationChip {situation} />{/each}
      </span>
    {/snippet}
  </Panels>
{:else}
  <Panels rows={ROLLS}>
    {#snippet art({ title, die, faces })}
      {#each faces as face (face)}<DieFace {die} {face} />{/each}
      {#if title === 'A Snag'}<HeatFlame />{:else if die === 6}<Sparkles size="1.2em" color="var(--go)" />{/if}
    {/snippet}
  </Panels>
{/if}

<style>
  .face {
    width: 3.8em;
    flex: none;
    border-radius: 50%;
    background: var(--toon-sky);
    overflow: hidden;
  }
  .small {
    display: grid;
    gap: 0.3em;
    font-size: 0.75em;
  }
</style>
