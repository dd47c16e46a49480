<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Play from '@lucide/svelte/icons/play';
  import type { NextPlace, PlanAtHome } from '#shared/plan/views';
  import { sentence } from '#shared/words';
  import ChartMap from '../../board/chart/ChartMap.svelte';
  import Owing from '../../ui/Owing.svelte';
  import { rereadJournalAfter } from '../journal/change';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import Confirmation from './Confirmation.svelte';

  /** `resumed` is the game that the home screen already offers to resume. */
  let { plan, resumed }: { plan: PlanAtHome; resumed?: string } = $props();

  const offers = $derived(plan.offers.filter(({ game }) => game !== resumed));
  const HEADINGS = { open: 'Next', playing: 'Under way', ended: 'What follows from' };

  const play = ({ place }: NextPlace, tape = false) => app.showGame(() => ask('plan.play', { place, tape }));
</script>

{#if offers.length > 0 || plan.offers.length === 0}
  <section aria-label="Next in the plan" data-testid="next">
    <div class="map">
      <ChartMap bare chart={plan.chart} />
      <button aria-label="Open the map" title="Open the plan" onclick={() => (app.screen = { is: 'plan' })}></button>
    </div>
    <div class="stack grow offers">
      {#each offers as offer, index (offer.place)}
        {const main = $derived(index === 0 && resumed === undefined)}
        <div class="stack offer">
          <div class="row-of">
            <div class="grow">
              <p class="caption">{index > 0 && offer.status === 'open' ? 'Or' : HEADINGS[offer.status]}</p>
              <h3 class="display one-line" dir="auto">{offer.name}</h3>
            </div>
            {#if offer.status === 'open' && offer.holds === 'battle'}
              <button class="button quiet" title="You measure on your own table" onclick={() => play(offer, true)}>
                With a tape measure
              </button>
            {/if}
            {#if offer.status === 'playing' || (offer.status === 'open' && offer.holds)}
              <button
                class={['button', main ? 'main' : 'offer']}
                aria-label="Play {offer.name}"
                onclick={() => play(offer)}
              >
                <Play />{offer.status === 'open' ? 'Play' : 'Play on'}
              </button>
            {/if}
          </div>
          {#if offer.status === 'open'}
            {#each offer.owes as owed, line (line)}<p><Owing {owed} /></p>{/each}
          {/if}
          {#if offer.notes.trim()}
            <p class="secret small notes"><span class="secret-text"><EyeOff /></span><bdi>{offer.notes}</bdi></p>
          {/if}
          {#if offer.sequel}
            <Confirmation sequel={offer.sequel} {main} atHome onasked={rereadJournalAfter} />
          {:else if offer.status === 'open' && offer.reads.length > 0}
            <div class="tokens" role="group" aria-label="The flags that it reads" data-secret>
              <span class="small muted lead">True so far:</span>
              {#each offer.reads as { flag, on } (flag)}
                <label class="token">
                  <input
                    type="checkbox"
                    bind:checked={
                      () => on, (to) => void rereadJournalAfter(ask('plan.set-flag', { flag, on: to, atHome: true }))
                    }
                  /><bdi>{flag}</bdi>
                </label>
              {/each}
            </div>
          {/if}
        </div>
      {:else}
        <div class="offer">
          <p class="caption">{plan.finale ? 'The end' : 'The plan'}</p>
          <h3 class="display">{plan.finale ? sentence(plan.finale) : 'No place is open yet.'}</h3>
        </div>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: start;
    gap: var(--space-4);
    padding: var(--space-3);
    border-radius: var(--radius-card);
    background: linear-gradient(100deg, var(--card) 50%, var(--go-wash));
  }
  .map {
    position: relative;
    width: min(17em, 26%);
    flex: none;
    border-radius: var(--radius-control);
    overflow: hidden;
  }
  .map > button {
    position: absolute;
    inset: 0;
  }
  .offers {
    gap: var(--space-3);
  }
  .offers > .offer + .offer {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .notes {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-control);
    white-space: pre-line;
  }
  .lead {
    align-self: center;
  }
  label {
    min-height: 26px;
  }
</style>
