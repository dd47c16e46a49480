<script lang="ts">
  import { HIDES } from '#shared/scuffle/faces';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import Rays from '../../ui/scuffle/Rays.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import QuickCard from './QuickCard.svelte';

  let { large }: { large: boolean } = $props();
</script>

<QuickCard title="Quick scuffle" {large} background="var(--toon-sky)" --art-margin="-2%">
  {#snippet backdrop()}<Rays />{/snippet}
  {#snippet text()}Three ready-made heroes and one hungry beast, or name your own.{/snippet}
  {#snippet actions()}
    <button class="button paper" onclick={() => app.showGame(() => ask('scuffle.example', {}))}>Try the example</button>
    {#if large}<button class="button" onclick={() => (app.screen = { is: 'new-scuffle' })}>New scuffle</button>{/if}
  {/snippet}
  <span><Portrait portrait={{ kind: 'creature', creature: 'beast', colour: HIDES[0] }} /></span>
</QuickCard>

<style>
  span {
    width: 72%;
  }
</style>
