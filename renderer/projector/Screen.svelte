<script lang="ts">
  import type { Shot } from '#shared/projector';
  import { showFactions } from '../ui/factions.svelte';
  import BattleScreen from './battle/BattleScreen.svelte';
  import HindsightScreen from './battle/HindsightScreen.svelte';
  import Briefing from './interludes/Briefing.svelte';
  import Curtain from './interludes/Curtain.svelte';
  import Handout from './interludes/Handout.svelte';
  import Result from './interludes/Result.svelte';
  import Ruler from './interludes/Ruler.svelte';
  import Slide from './interludes/slides/Slide.svelte';
  import RecapScreen from './recap/RecapScreen.svelte';
  import Scoreboard from './scoreboard/Scoreboard.svelte';
  import MapScreen from './scuffle/MapScreen.svelte';
  import ScuffleScreen from './scuffle/ScuffleScreen.svelte';
  import { showing } from './showing.svelte';
  import TitleCard from './TitleCard.svelte';
  import FlatBattle from './true-scale/FlatBattle.svelte';
  import FlatScuffle from './true-scale/FlatScuffle.svelte';

  let { view }: { view: Shot['view'] } = $props();

  showFactions(() => {
    if (view.kind === 'battle') return view.scene.factions;
    if (view.kind === 'briefing') return view.plan?.scene.factions;
    return view.kind === 'curtain' || 'battle' in view ? view.factions : undefined;
  });

  const flat = $derived(showing.look.trueScale !== null);
</script>

{#if view.kind === 'battle' && view.tape}
  <Scoreboard {view} tape={view.tape} />
{:else if view.kind === 'battle' && view.hindsight && !flat}
  <HindsightScreen {view} hindsight={view.hindsight} />
{:else if view.kind === 'curtain'}
  <Curtain {view} />
{:else if view.kind === 'battle' && flat}
  <FlatBattle {view} />
{:else if view.kind === 'battle'}
  <BattleScreen {view} />
{:else if view.kind === 'scuffle' && flat && view.markers && !view.ending}
  <FlatScuffle {view} markers={view.markers} />
{:else if view.kind === 'scuffle' && view.map && view.markers && !view.ending}
  <MapScreen {view} markers={view.markers} />
{:else if view.kind === 'scuffle'}
  <ScuffleScreen {view} />
{:else if view.kind === 'campaign'}
  {const shown = $derived(view)}
  {#await import('./campaign/CampaignScreen.svelte') then { default: CampaignScreen }}
    <div class="whole"><CampaignScreen view={shown} /></div>
  {/await}
{:else if view.kind === 'recap'}
  <div class="whole"><RecapScreen {view} /></div>
{:else if view.kind === 'result'}
  <div class="whole"><Result {view} /></div>
{:else if view.kind === 'briefing'}
  <Briefing title={view.title} text={view.text} plan={view.plan} />
{:else if view.kind === 'slide'}
  <Slide deck={view.deck} at={view.at} house={view.house} />
{:else if view.kind === 'handout'}
  <Handout picture={view.picture} />
{:else if view.kind === 'invitation'}
  {const { url } = $derived(view)}
  {#await import('./interludes/Invitation.svelte') then { default: Invitation }}<Invitation {url} />{/await}
{:else if view.kind === 'ruler'}
  <Ruler pixelsPerCm={showing.look.pixelsPerCm} />
{:else}
  <TitleCard title={view.kind === 'title' ? view.title : ''} />
{/if}

<style>
  /* The picture may be turned on end inside a window that is not. */
  .whole {
    position: absolute;
    container-type: size;
    inset: 0;
  }
</style>
