<script lang="ts">
  import type { BattlePublicView } from '#shared/battle/views';
  import { factions } from '../../ui/factions.svelte';
  import DieFace from '../../ui/DieFace.svelte';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import { PHASE_NAMES } from '../../ui/phases';
  import Bulletin from '../battle/Bulletin.svelte';
  import { Covered } from '../battle/covered.svelte';
  import Reason from '../battle/Reason.svelte';
  import ResultBanner from '../battle/ResultBanner.svelte';
  import { actionNow, cardOnShow, sideToAct } from '../battle/turn';
  import FittedText from '../FittedText.svelte';
  import FramedBoard from '../FramedBoard.svelte';
  import { showing } from '../showing.svelte';
  import Flat from './Flat.svelte';
  import { promptLine } from './prompt-line';

  let { view }: { view: BattlePublicView } = $props();

  const MOST_DICE = 4;

  const acting = $derived(sideToAct(view));
  const { roll, result } = $derived(view);
  const card = $derived(cardOnShow(view));
  const aside = $derived(actionNow(view) ?? (view.scene.house ? 'House rules' : ''));
  const headline = $derived(promptLine(view.prompt, showing.odds) ?? view.headline.map(({ text }) => text).join(' '));
  /** Dice and a question together leave it no room. */
  const reason = $derived(result || (roll && view.prompt && view.prompt.kind !== 'card') ? null : view.reason);

  const covered = new Covered();
</script>

<Flat>
  {#snippet strip(fits)}
    <p class={['turn', acting]} data-testid="tv-turn">
      {#if acting}<span class="name">{factions[acting].tag}</span> · Turn {view.turn}{aside &&
          ` · ${aside}`}{:else}{result ? 'Battle over' : PHASE_NAMES[view.phase]}{/if}
    </p>
    {#if card}
      <p class="card" data-testid="tv-card">
        <span class="face"><PlayingCard card={card.card} /></span>
        {#if !roll}<FittedText text={card.title} {fits} />{/if}
      </p>
    {/if}
    <h1 data-testid="tv-headline" aria-live="polite">
      {#key `${!card} ${!roll} ${roll?.result?.figure ?? ''}`}<FittedText text={headline} {fits} />{/key}
    </h1>
    {#if reason}<div class="reason"><Reason {reason} /></div>{/if}
    {#if roll}
      <p data-testid="tv-roll">
        {#each roll.dice.slice(0, MOST_DICE) as { die, face, kept }, index (index)}
          <span class="die"><DieFace {die} {face} dim={face !== null && !kept} /></span>
        {/each}
        {#if roll.dice.length > MOST_DICE}…{/if}
        {#if roll.result}<span class="go">{roll.result.figure}</span>{roll.result.label}{/if}
        {#if roll.alert}<span class="alert">{roll.alert.title}</span>{/if}
      </p>
    {/if}
  {/snippet}
  <div class="table" {@attach (table) => covered.watch(table, view)}>
    <FramedBoard scene={view.scene} action={view.action} covered={covered.boxes} />
  </div>
  <Bulletin {view} />
  {#if result}<ResultBanner {...result} figures={view.scene.figures} sides={view.sides} />{/if}
</Flat>

<style>
  .table {
    position: absolute;
    inset: 0;
  }
  .turn {
    padding: 0.1em 0.5em;
    border-radius: 0.3em;
    background: var(--raised);
  }
  .name {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .red {
    background: var(--red-fill);
  }
  .blue {
    background: var(--blue-fill);
    color: var(--ink);
  }
  .card {
    max-width: 28%;
  }
  .reason {
    max-width: 32%;
    max-height: 100%;
    overflow: hidden;
  }
  .face {
    flex: none;
    font-size: 0.53em;
  }
  .die {
    font-size: 0.55em;
  }
  .go {
    color: var(--go);
    font-size: 1.3em;
  }
  .alert {
    color: var(--refuse);
  }
</style>
