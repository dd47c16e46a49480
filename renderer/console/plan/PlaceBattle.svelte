<script lang="ts">
  import { placeReference } from '#shared/plan/terms';
  import Editor from '../scenario/Editor.svelte';
  import Curtain from '../secrets/Curtain.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import { draftAt } from './place-draft';

  let { place }: { place: string } = $props();
</script>

{#if privacy.on}
  <TopBar title="The plan" heading="The plan" subtitle="" />
  <main><Curtain text="This battle is part of the plan." /></main>
{:else}
  {#await draftAt(place, 'battle') then draft}<Editor id={placeReference(place)} {draft} />{/await}
{/if}
