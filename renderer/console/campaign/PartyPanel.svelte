<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { PartyChange } from '#shared/campaign/party';
  import type { PartyView } from '#shared/campaign/views';
  import { newHero } from '#shared/scuffle/sheets';
  import { DIFFICULTIES, isTakenOut } from '#shared/scuffle/terms';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import Avatar from '../scuffle/Avatar.svelte';
  import HeroEditor from '../scuffle/editors/HeroEditor.svelte';
  import HeatCard from '../scuffle/scene/HeatCard.svelte';
  import { freshId } from '../scuffle/scuffle-game';
  import { beside, type Anchor } from '../shell/anchor';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import InlineText from '../shell/InlineText.svelte';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import Popover from '../shell/Popover.svelte';
  import { shortDate } from './dates';
  import LadderEditor from './LadderEditor.svelte';
  import NameForm from './NameForm.svelte';

  let { party: given }: { party: PartyView } = $props();

  const HISTORY_SHOWN = 30;

  let party = $derived(given);
  let open = $state<{ sheet: 'New mission' | 'Add a hero' | 'The ladder'; at: Anchor } | null>(null);
  let editing = $state<{ id: string; at: Anchor } | null>(null);
  let restore = $state(true);
  const edited = $derived(party.crew.find(({ id }) => id === editing?.id));

  const send = async (change: PartyChange) => (party = await ask('party.change', { change }));
  const undo = async () => (party = await ask('party.undo', {}));

  function finish(change: PartyChange): void {
    void send(change);
    open = null;
  }

  onKey(
    'screen',
    keyMap(() => ({ 'ctrl+z': party.canUndo && undo })),
  );
</script>

<aside class="stack" aria-label="Crew and mission">
  <header class="row-of">
    <h2 class="caption grow">Mission</h2>
    <button class="button quiet" onclick={(event) => (open = { sheet: 'New mission', at: beside(event) })}>
      New mission
    </button>
  </header>
  <div class="display">
    <InlineText
      label="Mission"
      placeholder="Name the mission"
      value={party.mission}
      onchange={(name) => send({ do: 'name-mission', name })}
    />
  </div>
  <HeatCard heat={party.heat} onchange={(heat) => send({ do: 'set-heat', heat })} />
  <header class="row-of">
    <h2 class="caption grow">Crew</h2>
    <button class="button quiet" onclick={(event) => (open = { sheet: 'Add a hero', at: beside(event) })}>
      <Plus />Add a hero
    </button>
  </header>
  <div class="stack scrolls grow">
    <ul class="card stack" data-testid="crew">
      {#each party.crew as hero (hero.id)}
        <li class="row-of" data-name={hero.name}>
          <button
            class="row-of grow"
            aria-label="Edit {hero.name}"
            onclick={(event) => (editing = { id: hero.id, at: beside(event) })}
          >
            <Avatar portrait={hero.portrait} out={isTakenOut(hero)} />
            <span class="grow">
              <b class="one-line">{hero.name}</b>
              {#if isTakenOut(hero)}<span class="small refuse-text">Taken Out</span>{:else}
                <span class="small muted one-line">
                  {[hero.player, ...hero.conditions, ...hero.knacks].filter(Boolean).join(' · ')}
                </span>
              {/if}
            </span>
          </button>
          <span class="stars">
            <Stars
              gumption={hero.gumption}
              max={hero.max}
              onset={(gumption) => send({ do: 'set-gumption', who: hero.id, gumption, reason: '' })}
            />
          </span>
        </li>
      {:else}
        <li class="stack">
          <span class="muted">No heroes yet. Add your players’ own, or start with the example’s.</span>
          <button class="button" onclick={() => send({ do: 'add-example-crew' })}>Take the example’s crew</button>
        </li>
      {/each}
      {#if party.crew.some(({ gumption, max }) => gumption < max)}
        <li class="stack">
          <button class="button" onclick={() => send({ do: 'restore' })}>Restore everyone’s Gumption</button>
        </li>
      {/if}
    </ul>
    {#if party.history.length > 0}
      <header class="row-of">
        <h2 class="caption grow">Between scuffles</h2>
        {#if party.canUndo}<button class="button quiet" title="Ctrl+Z" onclick={undo}><Undo2 />Undo</button>{/if}
      </header>
      <ol class="small muted stack history" data-testid="party-history">
        {#each party.history.slice(-HISTORY_SHOWN).reverse() as { at, text }, index (index)}<li>
            <b>{shortDate(at)}</b>
            {text}
          </li>{/each}
      </ol>
    {/if}
  </div>
  <footer class="row-of">
    <button
      class="button grow"
      disabled={party.crew.length === 0}
      onclick={() => app.showGame(() => ask('scuffle.checks', {}))}
    >
      <Dices />Roll a check
    </button>
    <button
      class="button quiet"
      aria-label="The ladder"
      title="The numbers that Easy, Tricky, Hard and Epic need"
      onclick={(event) => (open = { sheet: 'The ladder', at: beside(event) })}
    >
      {DIFFICULTIES.map((difficulty) => party.ladder[difficulty]).join(' · ')}
    </button>
  </footer>
</aside>

{#if editing && edited}
  <HeroEditor hero={edited} at={editing.at} leave="Leaves the crew" {send} onclose={() => (editing = null)} />
{:else if open}
  {const at = $derived(open.at)}
  <Popover {at} label={open.sheet} onclose={() => (open = null)}>
    {#if open.sheet === 'New mission'}
      <NameForm
        label="Name of the new mission"
        action="Begin"
        focus
        optional
        onsubmit={(name) => finish({ do: 'new-mission', name, restore })}
      />
      <label class="row-of"><input type="checkbox" bind:checked={restore} />Restore everyone’s Gumption</label>
      <p class="small muted">Heat goes back to 0.</p>
    {:else if open.sheet === 'Add a hero'}
      <NameForm
        label="Name of the hero"
        action="Add"
        focus
        onsubmit={(name) => send({ do: 'add-hero', hero: newHero(freshId(), name, party.crew.length) })}
      />
      <p class="small muted">Add as many as you like. Then click a hero for Knacks, gear and a portrait.</p>
    {:else}
      <LadderEditor ladder={party.ladder} onchange={(ladder) => send({ do: 'set-ladder', ladder })} />
    {/if}
  </Popover>
{/if}

<style>
  aside {
    --avatar: 3em;
    gap: 6px;
    padding: var(--space-2) var(--space-3) var(--space-3);
    background: var(--panel);
  }
  button.row-of {
    text-align: left;
  }
  .one-line {
    display: block;
  }
  .stars {
    font-size: 0.85em;
  }
  .history {
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
