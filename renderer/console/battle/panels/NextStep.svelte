<script lang="ts">
  import { untrack } from 'svelte';
  import { figureIn } from '#shared/battle/views';
  import type { DieAsk } from '#shared/game/asks';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import AskPanel from '../../game/AskPanel.svelte';
  import { DiceEntry } from '../../game/dice-entry.svelte';
  import Objection from '../../game/Objection.svelte';
  import PastBanner from '../../game/PastBanner.svelte';
  import Curtain from '../../secrets/Curtain.svelte';
  import { privacy } from '../../secrets/privacy.svelte';
  import { declaredAttack, isAttackRolled, unitIn, type BattleGame } from '../battle-game';
  import type { ComputerPlayer } from '../computer/computer-player.svelte';
  import ComputerStatus from '../computer/ComputerStatus.svelte';
  import Suggestions from '../computer/Suggestions.svelte';
  import RulesNotice from '../rules/RulesNotice.svelte';
  import RuleUnderWay from '../rules/RuleUnderWay.svelte';
  import { isResolvingRule } from '../rules/scripted';
  import SetUpPanel from '../set-up/SetUpPanel.svelte';
  import HandBar from '../sharing/HandBar.svelte';
  import ShareRuler from '../sharing/ShareRuler.svelte';
  import NearbyQuestion from '../tape/NearbyQuestion.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import ActionHint from './ActionHint.svelte';
  import ActionTabs from './ActionTabs.svelte';
  import AttackPanel from './AttackPanel.svelte';
  import CardEntry from './CardEntry.svelte';
  import DrawnCard from './DrawnCard.svelte';
  import LastRoll from './LastRoll.svelte';
  import MovePanel from './MovePanel.svelte';
  import Notices from './Notices.svelte';
  import ProfileCard from './ProfileCard.svelte';
  import Question from './Question.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import ToolHint from './ToolHint.svelte';
  import Triggers from './Triggers.svelte';

  let { game, tools, computer }: { game: BattleGame; tools: Toolbox; computer: ComputerPlayer } = $props();

  const entry = new DiceEntry(untrack(() => game));
  const { view } = $derived(game.shown);
  const { battle } = $derived(view);
  const attack = $derived(declaredAttack(game));
  const aiming = $derived(attack && !isAttackRolled(game));
  /** While the computer is rolling, Esc pauses it. */
  const mayCancel = $derived(!computer.hasTheTurn || computer.paused || computer.seats.realDice);
  const moving = $derived(tools.move.lifted !== null);
  const mayMove = $derived(tools.move.likelyDraft !== null);
  const looked = $derived(unitIn(view, tools.select.hovered ?? tools.select.selected));
  const ruling = $derived(isResolvingRule(game));
  const acting = $derived(battle.phase === 'action' && !battle.result && !ruling);
  const recovering = $derived(battle.phase === 'recovery' && !ruling);
  const rollLabel = $derived(
    aiming ? 'Roll the attack' : battle.turn === 0 ? 'Dice off' : recovering ? 'Roll recovery' : 'Roll',
  );
</script>

{#snippet recoveryLabel({ who, die }: DieAsk)}
  {const figure = $derived(figureIn(view, who))}
  {#if figure}<SideBadge side={figure.side} number={figure.number} />{/if}d{die}
{/snippet}

<aside class="stack paint-cached-each" aria-label="What happens next">
  {#if game.past}
    <PastBanner {game} when={battle.turn > 0 ? `turn ${battle.turn}` : 'set-up'} />
    {#if looked}<ProfileCard {view} unit={looked} />{/if}
  {:else if game.halted}
    <Curtain />
  {:else if tools.name === 'area'}
    {#await import('../rules/AreaPanel.svelte') then { default: AreaPanel }}<AreaPanel {game} {tools} />{/await}
  {:else if view.setUp}
    <ComputerStatus {game} {computer} />
    <SetUpPanel {game} {tools} setUp={view.setUp} />
  {:else}
    <ComputerStatus {game} {computer} />
    <DrawnCard {view} {entry} />
    {#if acting && !isAttackRolled(game)}<ActionTabs {game} {tools} />{/if}
    <div class="stack scrolls grow">
      <ToolHint {tools} />
      {#if !moving && !aiming}<LastRoll {entry} roll={view.roll} />{/if}
      {#if battle.result}<ResultPanel {game} result={battle.result} />{/if}
      {#if mayMove}
        <div class={['stack paint-cached-each', { waiting: !moving }]}><MovePanel {view} tool={tools.move} /></div>
      {/if}
      {#if !moving && attack && view.attack && aiming}
        <AttackPanel {game} {tools} {attack} plan={view.attack} />
      {:else if !moving}
        {#if ruling}<RuleUnderWay {game} />{/if}
        {#if game.openAsk?.kind === 'choice' && game.openAsk.of === 'nearby'}<NearbyQuestion
            {game}
            ask={game.openAsk}
          />{:else if game.openAsk}<Question {game} {tools} ask={game.openAsk} />{/if}
        <Objection {game} />
        {#if acting && !attack && !computer.hasTheTurn}
          <ActionHint {view} tool={tools.select} />
          {#if !battle.tape && !privacy.on}<Suggestions {game} {tools} />{/if}
        {/if}
        {#if looked}<ProfileCard {view} unit={looked} />{/if}
      {/if}
      {#if !attack && !battle.result && !moving && !ruling}<RulesNotice {game} {tools} />{/if}
      <Triggers {view} away={moving || looked !== undefined || game.openAsk?.kind !== 'card'} />
      {#if !attack && !battle.result}<Notices {game} />{/if}
    </div>
    <ShareRuler {game} {tools} />
    <AskPanel
      {entry}
      {rollLabel}
      oncancel={attack && mayCancel ? () => game.act({ do: 'cancel' }) : null}
      dieLabel={recovering ? recoveryLabel : undefined}
    />
    <CardEntry {entry} />
  {/if}
  <HandBar {game} {tools} />
</aside>

<style>
  aside {
    contain: strict;
    padding: var(--space-3);
    background: var(--panel);
    /* A layer of its own, so that a drag's changing figures do not have the rest of the window recorded again. */
    will-change: transform;
  }
  /* Laid out unseen while a unit is pressed, as that would otherwise hold up the first frame of its drag. */
  .waiting {
    height: 0;
    margin-bottom: calc(-1 * var(--space-2));
    overflow: hidden;
    visibility: hidden;
  }
</style>
