<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { Seated } from '#shared/phones/views';
  import type { Connection } from './connection.svelte';
  import Message from './Message.svelte';
  import { TakenSeat } from './seat.svelte';
  import Tidings from './Tidings.svelte';

  let { connection, place, isCovered }: { connection: Connection; place: Seated; isCovered: boolean } = $props();

  /** By the game's name. A page is the `main` of the document, fills the room that it is given, and takes a `Seat`. */
  const PAGES: Partial<Record<string, () => Promise<{ default: unknown }>>> = {
    battle: () => import('./battle/SidePage.svelte'),
    scuffle: () => import('./scuffle/HeroPage.svelte'),
  };

  const seat = untrack(() => new TakenSeat(connection, place));
  const loading = untrack(async () => (await PAGES[place.view.kind]?.())?.default as Component<{ seat: TakenSeat }>);

  $effect.pre(() => {
    seat.place = place;
  });
</script>

{#snippet failed()}
  <Message title="This page has stopped" text="Your seat and the game are safe.">
    <div class="actions"><button class="button main" onclick={() => location.reload()}>Load it again</button></div>
  </Message>
{/snippet}

<div class={['seat', { isCovered }]} data-testid="seat">
  <div class="page">
    <svelte:boundary {failed} onerror={(error) => console.error(error)}>
      {#await loading then Page}<Page {seat} />{:catch}{@render failed()}{/await}
    </svelte:boundary>
  </div>
  <Tidings {connection} {seat} />
</div>

<style>
  .seat {
    position: relative;
    display: flex;
    flex-direction: column;
  }
  .isCovered {
    visibility: hidden;
    opacity: 0;
  }
  .page {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }
</style>
