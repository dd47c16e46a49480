<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Shield from '@lucide/svelte/icons/shield';
  import type { ScenarioSummary } from '#shared/battle/choices';
  import type { Options } from '#shared/battle/model';
  import { forEachSide, NO_OPTIONS, SIDE_NAMES, SIDES } from '#shared/battle/terms';
  import type { ListedRoster } from '#shared/api/scenarios';
  import { STARTER } from '#shared/troops/terms';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import Aims from '../../scenario/library/Aims.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import TopBar from '../../shell/TopBar.svelte';
  import OptionsForm from './OptionsForm.svelte';
  import Switch from './Switch.svelte';
  import TableChoice from './TableChoice.svelte';

  const wanted = app.screen.is === 'new-battle' ? app.screen.reference : undefined;

  let offers = $state.raw<ScenarioSummary[]>([]);
  let chosen = $derived(
    offers.find(({ reference }) => reference === wanted) ?? offers.find(({ origin }) => origin === 'published'),
  );
  let rosters = $state.raw<ListedRoster[]>([]);
  let rosterPicked = $state('');
  let title = $state('');
  let hasArmies = $state(false);
  let unseen = $state(false);
  let tape = $state(false);
  let wantsBare = $state(false);
  let players = $state(forEachSide(() => ''));
  /** What the referee has changed stays so when another table is chosen. */
  let changed = $state.raw<Partial<Options>>({});

  const options = $derived({ ...(chosen?.options ?? NO_OPTIONS), ...changed });
  const mayBeBare = $derived(chosen?.origin === 'published' && !tape);
  const bare = $derived(wantsBare && mayBeBare);
  const allFixed = $derived(SIDES.every((side) => chosen?.rules.sides[side].fixed));
  const mayPickRoster = $derived(chosen?.origin !== 'library' && !allFixed && rosters.length > 0);
  const roster = $derived((mayPickRoster && rosterPicked) || undefined);
  const isReady = $derived((chosen?.hasForces ?? false) && !bare && !roster);

  void ask('scenario.list', {}).then((list) => (offers = list.offers));
  void ask('scenario.rosters', {}).then((all) => (rosters = all.filter(({ id }) => id !== STARTER)));
  void ask('armies.open', {}).then(({ units }) => (hasArmies = units.some(({ dismissed }) => !dismissed)));

  function start(ready: boolean, standing = false): Promise<void> {
    const table = chosen?.reference ?? '';
    return app.showGame(() =>
      ask('battle.create', { table, ready, standing, roster, bare, tape, unseen, title, players, options }),
    );
  }

  /** Keys typed in a field do not reach `onKey`, so Enter is handled here too. */
  function startOnEnter({ key, repeat, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !repeat && !isComposing) void start(isReady);
  }

  onKey(
    'screen',
    keyMap(() => ({ enter: chosen && (() => start(isReady)), escape: () => app.showHome() })),
  );
</script>

<TopBar title="New battle" subtitle="Choose a scenario and a table" />
<main>
  <div class="left">
    <TableChoice {offers} {chosen} onchoose={(offer) => (chosen = offer)} />
    {#if chosen}
      <section class="card stack scrolls briefing" aria-label="Briefing">
        <h1 class="caption"><bdi>{chosen.rules.name}</bdi></h1>
        {#if chosen.rules.briefing}<p dir="auto">{chosen.rules.briefing}</p>{/if}
        <Aims rules={chosen.rules} />
      </section>
    {/if}
  </div>
  {#if chosen}
    <aside class="stack">
      <div class="stack scrolls grow">
        <input
          class="field"
          maxlength="200"
          dir="auto"
          aria-label="Name of the battle"
          placeholder="Name of the battle: {chosen.name}"
          bind:value={title}
          onkeydown={startOnEnter}
        />
        {#each SIDES as side (side)}
          <label class="row-of">
            <SideBadge {side} />
            <input
              class="field"
              maxlength="200"
              dir="auto"
              aria-label="{SIDE_NAMES[side]}’s player"
              placeholder="Who plays {SIDE_NAMES[side]}?"
              bind:value={players[side]}
              onkeydown={startOnEnter}
            />
          </label>
        {/each}
        {#if mayPickRoster}
          <label class="row-of">
            <span class="caption">Troops</span>
            <select class="field" bind:value={rosterPicked}>
              <option value="">Starter roster (ours)</option>
              {#each rosters as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          </label>
        {/if}
        <Switch
          label="Tape measure (no positions)"
          note="You measure on your own table; the app keeps the rest."
          bind:checked={tape}
        />
        {#if mayBeBare}
          <Switch
            label="Start on a bare table"
            note="The players place the terrain during set-up."
            bind:checked={wantsBare}
          />
        {/if}
        <Switch
          secret
          label="Prepare it for later"
          note="It waits in the journal, and the TV shows nothing of it."
          bind:checked={unseen}
        />
        <OptionsForm rules={chosen.rules} {options} onchange={(changes) => (changed = { ...changed, ...changes })} />
        {#if chosen.origin !== 'library' && !roster}
          <p class="small muted">The troops are our own starter roster, not the author’s table.</p>
        {/if}
      </div>
      {#if hasArmies && !allFixed}
        <button class="button tall offer" onclick={() => start(false, true)}>
          <Shield />Field the standing armies
        </button>
      {/if}
      {#if isReady}
        <button class="button tall" onclick={() => start(false)}>
          {allFixed ? 'Let the players deploy them' : 'Pick forces and deploy by the book'}
        </button>
        <button class="button main" onclick={() => start(true)}><Play />Play with these armies<kbd>Enter</kbd></button>
      {:else}
        <button class="button main" onclick={() => start(false)}><Play />Pick forces and deploy<kbd>Enter</kbd></button>
      {/if}
    </aside>
  {/if}
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--column-right);
  }
  .left {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .briefing {
    max-height: 24vh;
    margin: var(--space-2) var(--space-5) var(--space-3);
    white-space: pre-line;
  }
  aside {
    padding: var(--space-4) var(--space-3) var(--space-3);
    background: var(--panel);
  }
  aside :global(h2) {
    margin-top: var(--space-2);
  }
</style>
