<script lang="ts">
  import { untrack, type Component, type Snippet } from 'svelte';
  import type { Seated } from '#shared/phones/views';
  import type { Connection } from './connection.svelte';
  import Message from './Message.svelte';
  import { TakenSeat } from './seat.svelte';
  import Notices from './Notices.svelte';

  let { connection, place, isCovered }: { connection: Connection; place: Seated; isCovered: boolean } = $props();

  /** By the game's name. A page is the `main` of the document, fills the room that it is given, and takes `PageProps`. */
  const PAGES: Partial<Record<string, () => Promise<{ default: unknown }>>> = {
    battle: () => import('./battle/SidePage.svelte'),
    scuffle: () => import('./scuffle/HeroPage.svelte'),
  };

  /** The page finds `notices` a place where they hide nothing that is needed. */
  interface PageProps {
    seat: TakenSeat;
    notices: Snippet;
  }

  const seat = untrack(() => new TakenSeat(connection, place));
  const loading = untrack(async () => (await PAGES[place.view.kind]?.())?.default as Component<PageProps>);

  $effect.pre(() => {
    seat.place = place;
  });
</script>

{#snippet notices()}<Notices {connection} {seat} />{/snippet}

{#snippet failed()}
  <Message title="This page has stopped" text="Your seat and the game are safe.">
    <div class="actions"><button class="button main" onclick={() => location.reload()}>Load it again</button></div>
  </Message>
{/snippet}

<div class={['seat', { isCovered }]} data-testid="seat">
  <svelte:boundary {failed} onerror={(error) => console.error(error)}>
    {#await loading then Page}<Page {seat} {notices} />{:catch}{@render failed()}{/await}
  </svelte:boundary>
</div>

<style>
  .seat {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .isCovered {
    visibility: hidden;
    opacity: 0;
  }
</style>
