<script lang="ts">
  import { hasToken, TYPE_NAMES } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import FigureRow from '../../../ui/FigureRow.svelte';
  import { inHand, moveOf, profileIn, standingIn } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Panel from './Panel.svelte';
  import ProfileCard from './ProfileCard.svelte';
  import UnitButtons from './UnitButtons.svelte';

  let { play, figure }: { play: SidePlay; figure: Figure } = $props();

  const { view } = $derived(play);
  const { tape, phase, scene, facts } = $derived(view.shown);
  const profile = $derived(profileIn(view, figure.id));
  const isOwn = $derived(inHand(view, figure.id) !== undefined);
  const isFree = $derived(isOwn && !hasToken(figure));
  const targets = $derived(standingIn(view).filter(({ id }) => play.tried('unit')?.targets.includes(id)));

  const hint = $derived.by(() => {
    const marker = scene.fog?.markers.find((each) => each.figure === figure);
    if (marker) return `Last seen here, on turn ${marker.turn}.`;
    if (!isOwn || tape) return '';
    if (phase === 'set-up') return 'Tap its place in your zone.';
    return isFree ? 'Tap a place to move, or an enemy to attack.' : 'With a token, it can neither move nor attack.';
  });

  const moved = (leaves: boolean) => play.give({ do: 'tape-move', unit: figure.id, leaves });
</script>

<Panel>
  <div class="card" data-testid="unit">
    <FigureRow {figure} />
    {#if profile}
      <p class="small">
        {capitalise(TYPE_NAMES[profile.type])}, moves
        <b>{shownLength(facts[figure.id]?.move ?? profile.move, 2)}</b>{#if profile.range !== null}, range <b>
            {shownLength(profile.range)}
          </b>{/if}.
        <span class="muted">{hint}</span>
      </p>
    {/if}
  </div>
  <UnitButtons label="Attack" figures={targets} onpick={(target) => play.pick(target)} />
  <ProfileCard {view} {figure} />
  {#snippet actions()}
    <button class="button" onclick={play.back}>Back</button>
    {#if isOwn && figure.red && view.mayAct}
      <button class="button main" onclick={() => play.give({ do: 'clear-red', unit: figure.id })}>
        Clear its red token
      </button>
    {:else if isOwn && figure.yellow && view.mayAct}
      <button class="button grow" onclick={() => play.take({ is: 'plain', command: { do: 'clear-yellow' } })}>
        Clear yellow…
      </button>
    {:else if isFree && tape && view.mayAct}
      {#if view.mayLeave}<button class="button" onclick={() => moved(true)}>It left</button>{/if}
      <button class="button main" onclick={() => moved(false)}>It has moved</button>
    {:else if isFree && !tape}
      <button class="button grow" onclick={() => play.take(moveOf(figure, [figure.at]))}>Turn on the spot</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .card {
    --row-padding: 0;
    --row-height: 2.6em;
    padding-block: var(--space-2);
  }
</style>
