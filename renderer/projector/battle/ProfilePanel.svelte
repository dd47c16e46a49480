<script lang="ts">
  import { describeEffect } from '#shared/battle/effects';
  import { TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import type { HeldUnit } from '#shared/overlay';
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import { factions } from '../../ui/factions.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import FittedText from '../FittedText.svelte';
  import Badges from './Badges.svelte';
  import TypeIcon from './TypeIcon.svelte';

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
        </b>{/if}, {figure.veteran ? 'veteran, ' : ''}recovery <b>d{profile.recovery}</b>
    </p>
    <p class="dice">
      {#each UNIT_TYPES as type (type)}<b><TypeIcon {type} />{facts.dice[type]}</b>{/each}
    </p>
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
    padding: 0.4rem 0.45rem 0.45rem;
    border-radius: 0.75rem;
    background: var(--card);
    font-size: 0.875rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  h2 {
    --badge-size: 1.35em;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font: 1rem / 1.15 var(--font-display);
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    letter-spacing: -0.03em;
  }
  .crippled {
    color: var(--refuse);
  }
</style>
