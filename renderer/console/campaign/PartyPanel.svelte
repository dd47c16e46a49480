<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { PartyChange } from '#shared/campaign/party';
  import type { PartyView } from '#shared/campaign/views';
  import { freeFace } from '#shared/scuffle/faces';
  import { newHero } from '#shared/scuffle/sheets';
  import PrintButton from '../printing/PrintButton.svelte';
  import CrewList from '../scuffle/party/CrewList.svelte';
  import Mission from '../scuffle/party/Mission.svelte';
  import PartyHistory from '../scuffle/party/PartyHistory.svelte';
  import PopoverButton from '../scuffle/PopoverButton.svelte';
  import { freshId } from '../scuffle/scuffle-game';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { holdingKeys } from '../shell/keys.svelte';
  import LadderEditor from './LadderEditor.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    party: PartyView;
    onchange: (party: PartyView) => void;
    children: Snippet;
  }

  let { party, onchange, children }: Props = $props();

  const send = (change: PartyChange) => holdingKeys(() => ask('party.change', { change }).then(onchange));
</script>

<aside class="stack" aria-label="Crew and mission">
  <Mission {party} {send} />
  <header class="row-of">
    <h2 class="caption grow">Crew</h2>
    {#if party.crew.length > 0}<PrintButton label="Print crew cards" printout={() => ({ is: 'crew', party })} />{/if}
    <PopoverButton label="Add a hero">
      <Plus />Add a hero
      {#snippet sheet()}
        <NameForm
          label="Name of the hero"
          action="Add"
          focus
          onsubmit={(name) => send({ do: 'add-hero', hero: newHero(freshId(), name, freeFace(party.crew)) })}
        />
        <p class="small muted">Add as many as you like. Then click a hero for Knacks, gear and a portrait.</p>
      {/snippet}
    </PopoverButton>
  </header>
  <div class="stack scrolls grow">
    <CrewList crew={party.crew} {send} />
    {@render children()}
    <PartyHistory {party} />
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
      class="button"
      title="Talk and checks on the TV, with no combat"
      onclick={() => (app.screen = { is: 'new-scuffle', mode: 'scene' })}
    >
      New scene
    </button>
    <PopoverButton label="The ladder" title="The numbers that Easy, Tricky, Hard and Epic need">
      The ladder
      {#snippet sheet()}
        <LadderEditor ladder={party.ladder} onchange={(ladder) => send({ do: 'set-ladder', ladder })} />
      {/snippet}
    </PopoverButton>
  </footer>
</aside>

<style>
  aside {
    gap: 6px;
    padding: var(--space-2) var(--space-3) var(--space-3);
    background: var(--panel);
  }
  footer {
    flex-wrap: wrap;
  }
  footer > .grow {
    min-width: max-content;
  }
</style>
