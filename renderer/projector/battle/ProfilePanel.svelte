<script lang="ts">
  import { describeEffect } from '#shared/battle/effects';
  import { TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import type { HeldUnit } from '#shared/overlay';
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import { factions } from '../../ui/factions.svelte';
  import Facts from '../../ui/Facts.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import FittedText from '../FittedText.svelte';
  import Badges from './Badges.svelte';

  let { view, held }: { view: BattlePublicView; held: HeldUnit } = $props();

  const { profile, targets, figure: id } = $derived(held);
  const figure = $derived(view.scene.figures.find((each) => each.id === id));
  const facts = $derived(view.facts[id]);
</script>

{#if figure && facts}
  <section data-testid="tv-profile">
    <h2>
      <SideBadge side={figure.side} number={figure.number} />
      <FittedText
        text={figure.name}
        fits={[
          [1.25, 1],
          [1, 2],
          [0.875, 4],
        ]}
      />
    </h2>
    <p>
      {capitalise(TYPE_NAMES[facts.type])}, moves <b>{shownLength(facts.move, 2)}</b>{#if profile.range !== null}, range <b>
          {shownLength(profile.range)}
        </b>{/if}
    </p>
    <Facts
      facts={[
        ...UNIT_TYPES.map((type) => [`vs ${TYPE_NAMES[type]}`, facts.dice[type]]),
        [figure.veteran ? 'recovery, veteran' : 'recovery', `d${profile.recovery}`],
      ]}
    />
    {#if figure.crippled}
      <p class="crippled">Crippled: half speed, and no doubles.</p>
    {:else if profile.doubles}
      <p><b>Doubles:</b> {describeEffect(profile.doubles, factions)}.</p>
    {/if}
    {#if profile.event}
      <p>
        <b><bdi>{profile.event.name}</bdi></b> ({describeTrigger(profile.event.trigger)}): {describeEffect(
          profile.event.effect,
          factions,
        )}.
      </p>
    {/if}
    {#if targets?.length}<p><b>Can attack</b> <Badges ids={targets} figures={view.scene.figures} /></p>{/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    padding: 0.45rem 0.6rem 0.5rem;
    border-radius: 0.75rem;
    background: var(--card);
    font-size: 0.875rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  h2 {
    --badge-size: 1.35em;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font: 1rem / 1.15 var(--font-display);
  }
  section :global(dl > div) {
    display: flex;
    justify-content: space-between;
  }
  section :global(dt) {
    color: var(--text-2);
  }
  section :global(dd) {
    font-weight: 800;
  }
  .crippled {
    color: var(--refuse);
  }
</style>
