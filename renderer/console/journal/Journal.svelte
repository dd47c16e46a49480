<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type Snippet } from 'svelte';
  import PlanButton from '../campaign/PlanButton.svelte';
  import StartButtons from '../campaign/StartButtons.svelte';
  import type { CampaignView } from './pages';

  interface Props {
    campaign: CampaignView;
    beginWithNote: boolean;
    /** What is next, which heads the entries. */
    children: Snippet;
  }

  let { campaign, beginWithNote, children }: Props = $props();

  // The entries come a frame later, so that Resume does not wait for them.
  const entries = new Promise(requestAnimationFrame).then(() => import('./Entries.svelte'));

  let search = $state('');
  let writing = $state(untrack(() => beginWithNote));
</script>

<header class="row-of">
  <h2 class="display">Journal</h2>
  <input
    class="field"
    type="search"
    dir="auto"
    aria-label="Search the journal"
    placeholder="Search"
    bind:value={search}
  />
  <button class="button" data-secret aria-label="Add a note" onclick={() => (writing = true)}><Plus />Note</button>
  <PlanButton />
  <StartButtons />
</header>
{@render children()}
{#await entries then { default: Entries }}<Entries {campaign} {search} bind:writing />{/await}

<style>
  h2 {
    flex: none;
    margin-right: auto;
  }
  .field {
    width: 15em;
  }
</style>
