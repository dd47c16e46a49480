<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Rocket from '@lucide/svelte/icons/rocket';
  import type { Chart, Site } from '#shared/plan/views';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import Silhouette from '../../ui/Silhouette.svelte';

  let { site, chart }: { site: Site; chart: Chart } = $props();

  const { status, holds, side } = $derived(site);
  const winner = $derived(side && chart.factions[side]);
</script>

<span
  class={['mark', status, { crew: holds === 'scuffle' && status !== 'secret' }]}
  style:background={winner?.colours.fill}
  style:color={winner?.colours.ink}
  aria-hidden="true"
>
  {#if status === 'secret'}
    <EyeOff />
  {:else if status === 'rumoured'}
    <b>?</b>
  {:else if winner?.emblem}
    <SideEmblem emblem={winner.emblem} size="62%" />
  {:else if holds === 'battle'}
    <span class="figure"><Silhouette silhouette="tank" /></span>
  {:else if holds && chart.face}
    <Portrait portrait={chart.face} mood={status === 'settled' ? 'cheer' : 'ready'} />
  {:else if holds}
    <Rocket />
  {:else}
    <MapPin />
  {/if}
</span>

<style>
  .mark {
    display: flex;
    width: 100%;
    height: 100%;
    align-items: center;
    justify-content: center;
    border: 0.16em solid var(--paper);
    border-radius: 50%;
    background: var(--card);
    box-shadow: 0 0.15em 0.5em #000a;
    color: var(--paper);
    overflow: hidden;
  }
  .crew {
    background: var(--toon-sky);
  }
  .open,
  .playing {
    border-color: var(--go);
    box-shadow: 0 0 0.9em 0.35em color-mix(in srgb, var(--go) 70%, transparent);
  }
  .rumoured,
  .secret {
    border-style: dashed;
    background: #151b30d9;
  }
  .secret {
    border-color: var(--secret);
    color: var(--secret);
  }
  b {
    font: 1.7em / 1 var(--font-display);
  }
  .figure {
    width: 76%;
  }
  .mark :global(.lucide-icon) {
    width: 55%;
    height: 55%;
  }
</style>
