<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Scale from '@lucide/svelte/icons/scale';
  import { LEVELS } from '#shared/battle/computer';
  import { SIDES } from '#shared/battle/terms';
  import { placeReferredTo } from '#shared/plan/terms';
  import { grouped } from '#shared/words';
  import { factions } from '../../ui/factions.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import { app } from '../shell/app.svelte';
  import ChangeList from './ChangeList.svelte';
  import type { Laboratory } from './laboratory.svelte';
  import MatchupsButton from './matchups/MatchupsButton.svelte';
  import RunButton from './RunButton.svelte';
  import SeedField from './SeedField.svelte';

  let { lab, inBattle }: { lab: Laboratory; inBattle: boolean } = $props();

  const chosen = $derived(lab.choices.find(({ reference }) => reference === lab.subject?.reference));

  const GROUPS = {
    battle: 'The open battle',
    plan: 'The plan',
    library: 'Your scenarios',
    'built-in': 'Built-in tables',
  };
  const LEVEL_NAMES = {
    gentle: 'Gentle',
    quick: 'Quick',
    strong: 'Strong (slow)',
    random: 'Random (baseline)',
    static: 'Static (baseline)',
  };

  $effect(() => {
    if (chosen && chosen.from !== 'plan' && !inBattle) app.scenario = chosen.reference;
  });

  function edit(id: string): void {
    const place = placeReferredTo(id);
    app.screen = place === undefined ? { is: 'scenario', id } : { is: 'place-battle', place };
  }
</script>

<aside class="stack" aria-label="What to simulate">
  <div class="stack scrolls grow">
    <div class="row-of ways-on">
      <label class="caption grow" for="lab-scenario">Scenario</label>
      {#if (chosen?.from === 'library' || chosen?.from === 'plan') && !inBattle}
        <button class="button quiet" aria-label="Edit this scenario" onclick={() => edit(chosen.reference)}>
          <Pencil />Edit
        </button>
      {/if}
    </div>
    <select
      id="lab-scenario"
      class="field"
      value={lab.subject?.reference}
      onchange={({ currentTarget }) => lab.choose(currentTarget.value)}
    >
      {#each Object.entries(GROUPS) as [group, label] (group)}
        {const choices = $derived(lab.choices.filter(({ from }) => from === group))}
        {#if choices.length > 0}
          <optgroup {label}>
            {#each choices as { reference, name } (reference)}<option value={reference}>{name}</option>{/each}
          </optgroup>
        {/if}
      {/each}
    </select>

    <h2 class="caption">Computer players</h2>
    {#each SIDES as side (side)}
      <div class="row-of">
        <b
          class={['name row-of', `${side}-text`, { named: factions.red.named || factions.blue.named }]}
          aria-hidden="true"
        >
          <SideBadge {side} /><span class="one-line" title={factions[side].name}>{factions[side].tag}</span>
        </b>
        <select class="field" aria-label="{factions[side].whose} level" bind:value={lab.levels[side]}>
          {#each LEVELS as level (level)}<option value={level}>{LEVEL_NAMES[level]}</option>{/each}
        </select>
      </div>
    {/each}

    <h2 class="caption">What if…</h2>
    <ChangeList {lab} />
    <button
      class="button"
      title={lab.canBalance || lab.subject?.problem
        ? 'Finds the three small changes that make it fairest'
        : 'Strong is too slow for this. Choose another level.'}
      disabled={!lab.canBalance || lab.isRunning}
      onclick={() => lab.balance()}
    >
      <Scale />Balance it for me
    </button>

    <h2 class="caption">Battles for each</h2>
    <div class="segments" role="group" aria-label="Battles for each">
      {#each lab.sizes as size, index (index)}
        <button class="button" aria-pressed={lab.size === index} onclick={() => (lab.size = index)}>
          {grouped(size)}
        </button>
      {/each}
    </div>
    <SeedField bind:seed={lab.seed} />
    <div class="row-of more">
      <MatchupsButton roster={lab.subject?.roster} house={lab.subject ? (lab.subject.scene.house ?? {}) : undefined} />
      <button class="button grow" disabled={!lab.hasResults} onclick={() => lab.export()}>
        <Download />Export CSV
      </button>
    </div>
  </div>
  <RunButton {lab} />
</aside>

<style>
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
  h2,
  .more {
    margin-top: var(--space-2);
  }
  .ways-on {
    gap: 0;
  }
  .ways-on .button {
    min-height: 24px;
    padding: 0 0.5em;
  }
  #lab-scenario {
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .name {
    width: 5.2em;
    flex: none;
  }
  .named {
    width: 50%;
  }
  .more {
    flex-wrap: wrap;
  }
  .more > :global(.button) {
    flex: 1 0 auto;
    padding: 0 0.5em;
  }
</style>
