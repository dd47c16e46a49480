<script lang="ts">
  import { figureOrMarker } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import AttackPanel from './AttackPanel.svelte';
  import CardPanel from './CardPanel.svelte';
  import ChoicePanel from './ChoicePanel.svelte';
  import DeployPanel from './DeployPanel.svelte';
  import DicePanel from './DicePanel.svelte';
  import MovePanel from './MovePanel.svelte';
  import Panel from './Panel.svelte';
  import PlainPanel from './PlainPanel.svelte';
  import RulerPanel from './RulerPanel.svelte';
  import Summary from './Summary.svelte';
  import TurnPanel from './TurnPanel.svelte';
  import UnitPanel from './UnitPanel.svelte';

  let { play }: { play: SidePlay } = $props();

  const { view, draft, ask } = $derived(play);
  const figure = $derived('unit' in draft ? figureOrMarker(view, draft.unit) : undefined);
  const asked = $derived(JSON.stringify(ask));
</script>

{#if play.isGiven}
  <Panel>
    {#if play.seat.waiting.length === 0}<Summary title="Order given" text="Waiting for the referee." />{/if}
  </Panel>
{:else if ask}
  {#key asked}
    {#if ask.kind === 'card'}
      <CardPanel {play} {ask} />
    {:else if ask.kind === 'roll'}
      <DicePanel {play} {ask} />
    {:else}
      <ChoicePanel {play} {ask} />
    {/if}
  {/key}
{:else if draft.is === 'unit' && figure}
  <UnitPanel {play} {figure} />
{:else if draft.is === 'move' && figure}
  <MovePanel {play} {draft} {figure} />
{:else if draft.is === 'attack'}
  <AttackPanel {play} {draft} />
{:else if draft.is === 'ruler'}
  <RulerPanel {play} {draft} />
{:else if draft.is === 'plain'}
  <PlainPanel {play} command={draft.command} />
{:else if view.shown.phase === 'set-up'}
  <DeployPanel {play} />
{:else}
  <TurnPanel {play} />
{/if}
