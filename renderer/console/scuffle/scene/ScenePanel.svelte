<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Image from '@lucide/svelte/icons/image';
  import Move from '@lucide/svelte/icons/move';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ScuffleCommand } from '#shared/scuffle/commands';
  import { opponentFrom } from '#shared/scuffle/sheets';
  import { beside, type Anchor } from '../../shell/anchor';
  import { app } from '../../shell/app.svelte';
  import Popover from '../../shell/Popover.svelte';
  import OpponentEditor from '../editors/OpponentEditor.svelte';
  import QuickThreat from '../editors/QuickThreat.svelte';
  import SecretNote from '../editors/SecretNote.svelte';
  import { freshId, type ScuffleGame } from '../scuffle-game';
  import TagChip from '../TagChip.svelte';
  import AddOpponent from './AddOpponent.svelte';
  import AddTag from './AddTag.svelte';
  import HeatCard from './HeatCard.svelte';
  import OpponentCard from './OpponentCard.svelte';
  import Staging from './Staging.svelte';
  import ThreatRow from './ThreatRow.svelte';

  let { game, arranging = $bindable() }: { game: ScuffleGame; arranging: boolean } = $props();

  type Sheet = 'Add an opponent' | 'Add a threat' | 'Add a tag' | 'Backdrop and markers';

  let open = $state<{ sheet: Sheet; at: Anchor } | null>(null);
  let editing = $state<{ id: string; at: Anchor } | null>(null);
  const { scuffle, plan, decided } = $derived(game.shown.view);
  const { opponents, threats, tags } = $derived(scuffle);
  const edited = $derived(opponents.find(({ id }) => id === editing?.id));
  const send = (command: ScuffleCommand) => game.submit(command);

  function finish(command: ScuffleCommand): void {
    void send(command);
    open = null;
  }
</script>

{#snippet heading(title: string, sheet: Sheet)}
  <header class="row-of">
    <h2 class="caption grow">{title}</h2>
    <button class="button quiet" aria-label={sheet} onclick={(event) => (open = { sheet, at: beside(event) })}>
      <Plus />Add
    </button>
  </header>
{/snippet}

<aside class="stack" aria-label="The scene" inert={game.past !== null}>
  <div class="stack scrolls grow">
    {#if scuffle.mode === 'scuffle'}
      {@render heading('Opponents', 'Add an opponent')}
      <ul class="stack">
        {#each opponents as opponent (opponent.id)}
          {const who = $derived(opponent.id)}
          <OpponentCard
            {opponent}
            compact={opponents.length > 2}
            faced={opponents.length > 1 && plan?.command.facing?.id === who}
            edit={(changes) => send({ do: 'edit-opponent', who, changes })}
            onset={(gumption) => send({ do: 'set-gumption', who, gumption, reason: '' })}
            onopen={(at) => (editing = { id: who, at })}
          />
        {/each}
      </ul>
      {@render heading('Threats, with rounds left', 'Add a threat')}
      <ul class="stack">
        {#each threats as threat (threat.id)}
          <ThreatRow
            {threat}
            edit={(changes) => send({ do: 'edit-threat', who: threat.id, changes })}
            onremove={() => send({ do: 'remove', who: threat.id })}
          />
        {/each}
      </ul>
    {/if}
    {@render heading('In play', 'Add a tag')}
    <ul class="tokens" data-testid="tags">
      {#each tags as tag (tag.id)}<TagChip {tag} onremove={() => send({ do: 'remove', who: tag.id })} />{/each}
    </ul>
    <SecretNote value={scuffle.note} onchange={(note) => send({ do: 'set-scene', changes: { note } })} />
  </div>
  <HeatCard heat={scuffle.heat} onchange={(heat) => send({ do: 'set-heat', heat })} />
  <footer class="row-of">
    <button
      class="button square"
      aria-label="Backdrop and markers"
      title="Backdrop and markers"
      onclick={(event) => (open = { sheet: 'Backdrop and markers', at: beside(event) })}
    >
      <Image />
    </button>
    {#if scuffle.board}
      <button
        class="button square"
        aria-label="Move the markers"
        title="Move the markers (M)"
        aria-pressed={arranging}
        onclick={() => (arranging = !arranging)}
      >
        <Move />
      </button>
    {/if}
    {#if scuffle.mode === 'checks'}
      <button class="button grow" onclick={() => app.showHome()}>Back to the campaign</button>
    {:else}
      <button
        class="button grow"
        disabled={scuffle.ending !== null}
        onclick={() => send({ do: 'set-ending', ending: decided ?? 'It is over' })}
      >
        <Flag />End the scuffle
      </button>
    {/if}
  </footer>
</aside>

{#if editing && edited}
  {const who = $derived(edited.id)}
  <OpponentEditor
    opponent={edited}
    at={editing.at}
    edit={(changes) => send({ do: 'edit-opponent', who, changes })}
    onset={(gumption, reason) => send({ do: 'set-gumption', who, gumption, reason })}
    onremove={() => send({ do: 'remove', who }).then(() => (editing = null))}
    onclose={() => (editing = null)}
  />
{:else if open}
  <Popover at={open.at} label={open.sheet} onclose={() => (open = null)}>
    {#if open.sheet === 'Add an opponent'}
      <AddOpponent
        onadd={(sheet) => finish({ do: 'add-opponent', opponent: opponentFrom(freshId(), sheet, opponents) })}
      />
    {:else if open.sheet === 'Add a threat'}
      <QuickThreat onadd={(threat) => finish({ do: 'add-threat', threat })} />
    {:else if open.sheet === 'Add a tag'}
      <AddTag onadd={(name, twist) => finish({ do: 'add-tag', tag: { id: freshId(), name, twist } })} />
    {:else}
      <Staging
        setting={scuffle}
        onchange={(changes) => send({ do: 'set-scene', changes }).then(() => (arranging = changes.board ?? arranging))}
      />
    {/if}
  </Popover>
{/if}

<style>
  aside {
    gap: 6px;
    padding: var(--space-1) var(--space-2) var(--space-2);
    background: var(--panel);
  }
  .stack .stack {
    gap: 4px;
  }
  header {
    --control: 2em;
    padding-left: var(--space-1);
  }
</style>
