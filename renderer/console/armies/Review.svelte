<script lang="ts">
  import type { Reviewed } from '#shared/armies/changes';
  import type { Review } from '#shared/armies/views';
  import { numbersOf } from '#shared/battle/rule-numbers';
  import { SIDES } from '#shared/battle/terms';
  import { factions } from '../../ui/factions.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import { ask } from '../shell/client';
  import Dialog from '../shell/Dialog.svelte';
  import { onKey } from '../shell/keys.svelte';
  import RepairOffer from './RepairOffer.svelte';
  import ReviewRow from './ReviewRow.svelte';
  import type { StandingArmies } from './standing-armies.svelte';
  import { armyName } from './words';

  let { armies, game }: { armies: StandingArmies; game: string } = $props();

  let review = $state.raw<Review>();
  let edits = $state<Record<string, Reviewed>>({});

  const lines = $derived(review?.lines.map(({ unit, proposed }) => edits[unit.id] ?? proposed) ?? []);
  const edit = (line: Reviewed) => (edits[line.unit] = line);
  const close = () => (armies.reviewing = null);

  $effect(() => {
    ask('armies.review', { game }).then(
      (proposed) => (review = proposed),
      (error: unknown) => {
        close();
        throw error;
      },
    );
  });

  // Until the dialog is there to stop it, an undo must not reach the battle that is being reviewed.
  onKey('overlay', () => !review && 'blocked');

  const carry = (carried: Reviewed[]) => armies.change({ do: 'carry-over', game, lines: carried }).finally(close);
</script>

{#if review}
  {const { lasting } = $derived(review)}
  <Dialog label="Carry-over" width="78em" height="fit-content" keys={{ enter: () => carry(lines) }} onclose={close}>
    <header>
      <h2 class="display one-line">After {review.title}</h2>
      <p class="muted">
        {lasting
          ? 'Permanent damage and losses stay with the units. Temporary damage wears off.'
          : 'Only the service records change: damage and losses do not carry over in this campaign.'}
        Change anything before you confirm.
      </p>
    </header>
    <div class="sides scrolls">
      {#each SIDES as side (side)}
        {const own = $derived(review.lines.filter(({ unit }) => unit.side === side))}
        <section class="stack" aria-label={armyName(factions[side])}>
          <h3 class="row-of {side}-text">
            <SideBadge {side} /><span class="one-line">{armyName(factions[side])}</span>
          </h3>
          {#if lasting}<RepairOffer
              lines={own.flatMap(({ unit, proposed }) => (unit.dismissed ? [] : (edits[unit.id] ?? proposed)))}
              onchange={edit}
            />{/if}
          <ul class="stack">
            {#each own as line (line.unit.id)}
              <ReviewRow
                {line}
                {lasting}
                hasVeterans={review.hasVeterans}
                limits={numbersOf({ options: review.houseRules ?? {} })}
                value={edits[line.unit.id] ?? line.proposed}
                onchange={edit}
              />
            {:else}
              <li class="muted">No standing units fought.</li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
    <footer class="row-of">
      <button class="button quiet" title="Settles this battle with no change to any unit." onclick={() => carry([])}>
        Carry nothing
      </button>
      <p class="grow small muted">It happens once, and can be taken back.</p>
      <button class="button tall" onclick={close}>Later<kbd>Esc</kbd></button>
      <button class="button main" onclick={() => carry(lines)}>Carry it over<kbd>Enter</kbd></button>
    </footer>
  </Dialog>
{/if}

<style>
  header,
  footer {
    flex: none;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-5);
  }
  h3 {
    font: 1.3em / 1.2 var(--font-display);
    --badge-size: 1.1em;
  }
  footer p {
    text-align: right;
  }
</style>
