<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { unitTag } from '#shared/battle/factions';
  import { referenceAt } from '#shared/battle/grid';
  import { MOST_STOPS, numberedName } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { shownFigure, shownLength } from '#shared/shown-lengths';
  import { isolate, list } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import { doorAcross, standingIn, turned, type DraftOf } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Appeal from './Appeal.svelte';
  import Panel from './Panel.svelte';
  import ProfileCard from './ProfileCard.svelte';
  import Refused from './Refused.svelte';
  import Summary from './Summary.svelte';

  let { play, draft, figure }: { play: SidePlay; draft: DraftOf<'move'>; figure: Figure } = $props();

  const TURN_DEGREES = 15;

  const { view } = $derived(play);
  const { scene, phase, facts } = $derived(view.shown);
  const isDeploying = $derived(phase === 'set-up');
  const tried = $derived(play.tried('move'));
  const isRefused = $derived(tried !== null && tried.refusals.length > 0);
  const command = $derived(isRefused ? tried?.alternative?.command : tried?.command);
  const door = $derived(view.mayAct && doorAcross(view, draft));
  const length = $derived(tried?.shown.lengths.at(-1));
  const place = $derived(referenceAt(scene.table, draft.stops.at(-1) ?? draft.from));

  const text = $derived.by(() => {
    if (draft.goesOn) return 'Tap where it goes from there.';
    if (!tried || isRefused) return '';
    const { leaves, seenBy, legs } = tried.shown;
    if (leaves) return 'It leaves the table.';
    const seers = standingIn(view).filter(({ id }) => seenBy.includes(id));
    const names = seers.map(({ side, number }) => unitTag(factions[side], number));
    const way = legs.some((leg) => leg.length > 2) ? 'By the shortest way round. ' : '';
    if (names.length > 0) return `${way}${list(names)} would see it there.`;
    return isDeploying ? '' : `${way}No enemy ${scene.fog ? 'in sight ' : ''}would see it there.`;
  });
</script>

<Panel>
  <Summary
    title="{numberedName(figure.number, isolate(figure.name))} {isDeploying ? 'at' : 'to'} {place}"
    figure={length === undefined ? '' : shownFigure(length).toFixed(1)}
    after={isDeploying || !tried ? '' : `of ${shownLength(facts[figure.id]?.move ?? 0, 2)}`}
    tone={isRefused ? 'refuse' : undefined}
    {text}
  />
  {#if tried && isRefused}<Refused refusals={tried.refusals} />{/if}
  <ProfileCard {view} {figure} />
  {#snippet more()}
    <div class="row-of small">
      <button class="button" aria-label="Left" onclick={() => play.take(turned(draft, -TURN_DEGREES))}>
        <RotateCcw /><span>Left</span>
      </button>
      <button class="button" aria-label="Right" onclick={() => play.take(turned(draft, TURN_DEGREES))}>
        <RotateCw /><span>Right</span>
      </button>
      {#if !isDeploying}
        <button
          class="button"
          aria-label="Via here"
          aria-pressed={draft.goesOn}
          disabled={draft.stops.length >= MOST_STOPS}
          onclick={() => play.take({ ...draft, goesOn: !draft.goesOn })}
        >
          <Waypoints /><span>Via here</span>
        </button>
      {/if}
      {#if door}
        <button class="button" onclick={() => play.give({ do: 'set-door', wall: door.id, open: true })}>
          Open the door
        </button>
      {:else if tried}
        <Appeal {play} refusals={tried.refusals} command={tried.command} />
      {/if}
    </div>
  {/snippet}
  {#snippet actions()}
    <button class="button" onclick={play.back}>Back</button>
    {#if view.mayAct || isDeploying}
      <button class="button main" disabled={!command || !play.isTried} onclick={() => command && play.give(command)}>
        {(isRefused && tried?.alternative?.label) || (isDeploying ? 'Put it here' : 'Move here')}
      </button>
    {:else}
      <button class="button grow" disabled>Only trying it out</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .small {
    gap: 6px;
  }
  .small > :global(.button) {
    flex: auto;
    padding-inline: 0.4em;
  }
  /* The icons make way for a door or an appeal, so that there is one row and it never needs scrolling to. */
  .small:has(> :global(:not([aria-label]))) > [aria-label] {
    flex: none;
  }
  .small:has(> :global(:not([aria-label]))) span {
    display: none;
  }
</style>
