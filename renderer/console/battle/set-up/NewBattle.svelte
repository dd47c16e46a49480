<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Shield from '@lucide/svelte/icons/shield';
  import type { TableOffer } from '#shared/battle/choices';
  import type { Options } from '#shared/battle/model';
  import { forEachSide, NO_OPTIONS, SIDE_NAMES, SIDES } from '#shared/battle/terms';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import TopBar from '../../shell/TopBar.svelte';
  import OptionsForm from './OptionsForm.svelte';

  let tables = $state.raw<TableOffer[]>([]);
  let chosen = $derived(tables[0]);
  let title = $state('');
  let hasArmies = $state(false);
  let unseen = $state(false);
  let players = $state(forEachSide(() => ''));
  let options = $state.raw<Options>(NO_OPTIONS);

  const scenarios = $derived([...new Map(tables.map(({ scenario }) => [scenario.name, scenario])).values()]);

  void ask('battle.tables', {}).then((offered) => (tables = offered));
  void ask('armies.open', {}).then(({ units }) => (hasArmies = units.some(({ dismissed }) => !dismissed)));

  const start = (ready: boolean, standing = false) =>
    app.showGame(() =>
      ask('battle.create', { table: chosen?.name ?? '', ready, standing, unseen, title, players, options }),
    );

  onKey(
    'screen',
    keyMap(() => ({ enter: chosen && (() => start(true)), escape: () => app.showHome() })),
  );
</script>

<TopBar title="New battle" subtitle="Choose a scenario and a table" />
<main>
  <div class="scrolls stack tables">
    {#each scenarios as { name, briefing } (name)}
      <section class="stack">
        <header>
          <h2 class="display">{name}</h2>
          <p class="muted">{briefing}</p>
        </header>
        <div class="offers">
          {#each tables.filter(({ scenario }) => scenario.name === name) as table (table.name)}
            <button class="button offer-card" aria-pressed={table === chosen} onclick={() => (chosen = table)}>
              <span class="picture"><Thumbnail scene={table.scene} /></span>{table.name}
            </button>
          {/each}
        </div>
      </section>
    {/each}
  </div>
  {#if chosen}
    <aside class="stack">
      <div class="stack scrolls grow">
        <label class="stack">
          <span class="caption">Name of the battle</span><input
            class="field"
            maxlength="200"
            dir="auto"
            placeholder={chosen.name}
            bind:value={title}
          />
        </label>
        <h2 class="caption">Players</h2>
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
            />
          </label>
        {/each}
        <OptionsForm
          scenario={chosen.scenario}
          {options}
          onchange={(changes) => (options = { ...options, ...changes })}
        />
        <label class="row-of card secret">
          <span class="grow">
            <b class="secret-text">Prepare it for later</b><br /><span class="small">
              It waits in the journal, and the TV shows nothing of it.
            </span>
          </span>
          <input type="checkbox" bind:checked={unseen} />
        </label>
        <p class="small muted">The troops are our own starter roster, not the author’s table.</p>
      </div>
      {#if hasArmies}
        <button class="button tall offer" onclick={() => start(false, true)}>
          <Shield />Field the standing armies
        </button>
      {/if}
      <button class="button tall" onclick={() => start(false)}>Pick forces and deploy by the book</button>
      <button class="button main" onclick={() => start(true)}><Play />Play with these armies<kbd>Enter</kbd></button>
    </aside>
  {/if}
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--column-right);
  }
  .tables {
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5);
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  .offer-card {
    flex-direction: column;
    padding: var(--space-2);
    border-radius: var(--radius-card);
  }
  .offer-card[aria-pressed='false'] {
    background: var(--card);
  }
  .picture {
    width: max(13em, 50vh - 11.5em);
    aspect-ratio: 1;
  }
  aside {
    padding: var(--space-4) var(--space-3) var(--space-3);
    background: var(--panel);
  }
  aside :global(h2) {
    margin-top: var(--space-2);
  }
</style>
