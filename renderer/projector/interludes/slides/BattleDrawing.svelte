<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Footprints from '@lucide/svelte/icons/footprints';
  import type { Token } from '#shared/battle/terms';
  import type { SlideId } from '#shared/tv/slides';
  import Board from '../../../board/Board.svelte';
  import DamageTrack from '../../../ui/DamageTrack.svelte';
  import DieFace from '../../../ui/DieFace.svelte';
  import PlayingCard from '../../../ui/PlayingCard.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import Silhouette from '../../../ui/Silhouette.svelte';
  import TokenIcon from '../../../ui/TokenIcon.svelte';
  import { DIORAMAS } from './dioramas';
  import Panels from './Panels.svelte';

  let { id = 'turn', badge }: { id?: SlideId<'battle'>; badge: number } = $props();

  const PHASES = [
    { title: 'Event', text: 'Draw a card' },
    { title: 'Action', text: 'Move, attack or clear' },
    { title: 'Recovery', text: 'A die for each unit just hurt' },
  ] as const;
  const TOKENS: { title: string; text: string; token?: Token }[] = [
    { title: 'No token', text: 'Free to move or attack' },
    { title: 'Yellow', text: 'Has acted, and must wait', token: 'yellow' },
    { title: 'Red', text: 'Stopped until it is cleared', token: 'red' },
  ];
  const WOUNDS = [
    { title: 'Hit for 7', text: 'All of it is temporary', permanent: 0, temporary: 7 },
    { title: 'Recovers 4', text: 'The other 3 stay', permanent: 3, temporary: 0 },
    { title: 'Hit for 8', text: '11 in all: crippled', permanent: 3, temporary: 8 },
    { title: 'Destroyed', text: 'The track is full for good', permanent: 15, temporary: 0 },
  ];
</script>

{#if id === 'turn'}
  <Panels rows={PHASES}>
    {#snippet art({ title })}
      {#if title === 'Event'}
        <PlayingCard card={null} /><PlayingCard card="QH" />
      {:else if title === 'Action'}
        <Footprints size="2em" color="var(--go)" /><Crosshair size="2em" color="var(--refuse)" />
        <span style:--token-size="2em"><TokenIcon token="yellow" /></span>
      {:else}
        <DieFace die={6} face={4} /><DieFace die={8} face={7} />
      {/if}
    {/snippet}
  </Panels>
{:else if id === 'tokens'}
  <Panels rows={TOKENS}>
    {#snippet art({ token })}
      <span class="sign"><SideBadge side="blue" number={2} /></span>
      <span class={['base', { waiting: token }]}><Silhouette silhouette="tank" /></span>
      <span class="sign">
        {#if token}<TokenIcon {token} />{/if}
      </span>
    {/snippet}
  </Panels>
{:else if id === 'damage'}
  <Panels rows={WOUNDS}>
    {#snippet art({ permanent, temporary })}<DamageTrack {permanent} {temporary} />{/snippet}
  </Panels>
{:else}
  <Board {...DIORAMAS[id]} {badge} references />
{/if}

<style>
  .base {
    width: 3.8em;
    padding: 0.2em 0.5em;
    border-radius: 0.3em;
    background: var(--blue-fill);
    color: var(--ink);
  }
  .waiting {
    opacity: 0.6;
  }
  .sign {
    --token-size: 1.6em;
    --badge-size: 1.5em;
    display: flex;
    width: 1.6em;
    align-self: start;
  }
</style>
