<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { standingUnder } from '#shared/campaign/standing';
  import type { HomeView } from '#shared/campaign/views';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import { changeJournal } from '../journal/change';
  import Journal from '../journal/Journal.svelte';
  import NextNight from '../journal/NextNight.svelte';
  import Problems from '../safety/Problems.svelte';
  import SecondFolderNotice from '../safety/SecondFolderNotice.svelte';
  import { ask } from '../shell/client';
  import SaveMark from '../shell/SaveMark.svelte';
  import ScreenLinks from '../shell/ScreenLinks.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import TourOffer from '../tour/TourOffer.svelte';
  import CampaignHeader from './CampaignHeader.svelte';
  import PartyPanel from './PartyPanel.svelte';
  import PlanButton from './PlanButton.svelte';
  import QuickBattle from './QuickBattle.svelte';
  import QuickScuffle from './QuickScuffle.svelte';
  import ReadyCampaignOffer from './ReadyCampaignOffer.svelte';
  import ResumeCard from './ResumeCard.svelte';

  let { home }: { home: HomeView } = $props();

  let party = $derived(home.party);
  const undo = () => changeJournal(ask('home.undo', {}));
  const redo = () => changeJournal(ask('home.redo', {}));

  const games = $derived(home.campaign?.games ?? []);
  const resumed = $derived(games.find(({ id }) => id === home.resume?.id));
  const hasGames = $derived(games.some(({ discarded }) => !discarded));
  const isEmpty = $derived(
    !home.plan && games.length + (home.campaign?.notes.length ?? 0) + (home.campaign?.prepared.length ?? 0) === 0,
  );
  /** The campaign whose journal was opened to write a first note. */
  let planning = $state<string | null>(null);
  const large = $derived(isEmpty && planning !== home.campaign?.id);
</script>

<!-- What there is to play now. Once the campaign has games, it is a strip at the head of the journal. -->
{#snippet next()}
  {#if home.resume}<ResumeCard game={home.resume} standing={resumed ? standingUnder(resumed) : ''} />{/if}
  {#if home.plan}
    {const plan = $derived(home.plan)}
    {#await import('../plan/NextInPlan.svelte') then { default: Next }}<Next {plan} resumed={home.resume?.id} />{/await}
  {:else if !hasGames}
    <div class={['quick', { large }]}>
      <QuickBattle played={games.filter(({ kind }) => kind === 'battle').length} {large} />
      <QuickScuffle {large} />
    </div>
  {/if}
{/snippet}

<TopBar title="Space Opera Referee" subtitle="Everything is saved on this computer">
  <ScreenLinks />
  {#snippet history()}
    {#if home.campaign}
      {const { labels } = $derived(party)}
      <SaveMark />
      <UndoRedo history={{ canUndo: !!labels.undo, canRedo: !!labels.redo, labels, undo, redo }} />
    {/if}
  {/snippet}
</TopBar>
<main class={{ withParty: home.campaign }} data-testid="home">
  <div class="stack scrolls games">
    <CampaignHeader {home} />
    <Problems {home} />
    <SecondFolderNotice {home} />
    {#if games.length === 0}<TourOffer />{/if}
    {#if home.campaign && !large}
      <Journal campaign={home.campaign} beginWithNote={isEmpty}>{@render next()}</Journal>
    {:else}
      {@render next()}
    {/if}
    {#if !home.campaign}<ReadyCampaignOffer />{/if}
    {#if home.campaign && large}
      {const { id } = $derived(home.campaign)}
      <div class="row-of" data-secret>
        <p class="muted grow">Planning ahead? The journal keeps your notes beside the games.</p>
        <button class="button" aria-label="Add a note" onclick={() => (planning = id)}><Plus />Note</button>
        <PlanButton />
      </div>
    {/if}
  </div>
  {#if home.campaign}
    <PartyPanel {party} onchange={(changed) => (party = changed)}>
      {#if !large}<NextNight campaign={home.campaign} onsaved={(changed) => (party = changed)} />{/if}
    </PartyPanel>
  {/if}
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .withParty {
    grid-template-columns: minmax(0, 1fr) 24em;
  }
  .games {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-5);
  }
  .quick {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  .large {
    flex: 1;
  }
  @media (max-width: 1100px) {
    .withParty {
      grid-template-columns: minmax(0, 1fr) 19em;
    }
    .games {
      padding: var(--space-3);
    }
  }
</style>
