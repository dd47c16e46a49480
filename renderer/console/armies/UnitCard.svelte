<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { mostCarried } from '#shared/armies/terms';
  import type { CurrentRecord } from '#shared/armies/views';
  import { numbersOf } from '#shared/battle/rule-numbers';
  import { count } from '#shared/words';
  import DamageTrack from '../../ui/DamageTrack.svelte';
  import VeteranMark from '../../ui/VeteranMark.svelte';
  import { beside, type Anchor } from '../shell/anchor';
  import InlineText from '../shell/InlineText.svelte';
  import Stepper from '../shell/Stepper.svelte';
  import ServiceRecord from './ServiceRecord.svelte';
  import type { StandingArmies } from './standing-armies.svelte';
  import UnitTile from './UnitTile.svelte';

  let { armies, unit }: { armies: StandingArmies; unit: CurrentRecord } = $props();

  let reading = $state.raw<Anchor | null>(null);

  const { id, name, battles, kills, timesLost } = $derived(unit);
  const limits = $derived(numbersOf({ options: armies.view.houseRules }));
  const record = $derived(
    battles.length === 0
      ? ['No battles yet']
      : [count(battles.length, 'battle'), count(kills, 'kill'), ...(timesLost > 0 ? [`lost ${timesLost}×`] : [])],
  );
</script>

<li class="card row-of" aria-label={name}>
  <UnitTile {unit} dim={unit.lost || unit.dismissed} />
  <div class="grow facts">
    <div class="row-of">
      {#if unit.veteran}<span class="rank"><VeteranMark /></span>{/if}
      <span class="grow name">
        <InlineText
          label="Name of {name}"
          value={name}
          onchange={(name) => armies.change({ do: 'rename', unit: id, name })}
        />
      </span>
      <button
        class="button quiet small"
        title="Service record"
        aria-label="Service record: {record.join(', ')}"
        onclick={(event) => (reading = beside(event))}
      >
        <span class="record">{record.join(' · ')}</span><ScrollText />
      </button>
    </div>
    <div class="row-of state">
      {#if !unit.lost || unit.dismissed}<span class="troop muted one-line">{unit.profile.name}</span>{/if}
      {#if unit.dismissed}
        <span class="grow"></span>
        <button class="button" onclick={() => armies.change({ do: 'set-dismissed', unit: id, dismissed: false })}>
          Reinstate
        </button>
      {:else if unit.lost}
        <b class="grow refuse-text">Lost</b>
        <button class="button" onclick={() => armies.change({ do: 'bring-back', unit: id })}>Bring back</button>
        <button
          class="button"
          title="A fresh unit of the same troop, with no kills."
          onclick={() => armies.change({ do: 'replace', unit: id })}
        >
          Replace
        </button>
      {:else if armies.view.carriesDamage}
        <span class="grow track"><DamageTrack permanent={unit.damage} temporary={0} {limits} /></span>
        <span
          class={{ 'refuse-text': unit.damage >= limits.crippledAt }}
          title={unit.damage >= limits.crippledAt ? 'Crippled' : null}
        >
          <Stepper
            label="Damage"
            value={unit.damage}
            max={mostCarried(limits)}
            onchange={(damage) => armies.change({ do: 'set-damage', unit: id, damage })}
          />
        </span>
      {/if}
    </div>
  </div>
  {#if reading}<ServiceRecord {armies} {unit} at={reading} onclose={() => (reading = null)} />{/if}
</li>

<style>
  li {
    gap: var(--space-3);
  }
  .facts {
    container-type: inline-size;
  }
  .name {
    margin-left: -0.3em;
    font: 1.3em / 1.2 var(--font-display);
  }
  .rank {
    margin-right: -0.3em;
    font-size: 1.3em;
  }
  .quiet {
    margin-right: -0.5em;
    padding: 0 0.5em;
  }
  .state,
  .state .button,
  .quiet {
    min-height: 1.95em;
  }
  .state {
    margin-top: var(--space-1);
  }
  .troop {
    width: 7.5em;
    flex: none;
  }
  @container (max-width: 20em) {
    .record,
    .track {
      display: none;
    }
    .troop {
      flex: 1;
    }
  }
</style>
