<script lang="ts">
  // What the scenario's rules have just done, and what is due next.
  import Dices from '@lucide/svelte/icons/dices';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Zap from '@lucide/svelte/icons/zap';
  import { count } from '#shared/words';
  import { beside } from '../../shell/anchor';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import { fire, isScripted } from './scripted';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const MOST_BY_HAND = 3;

  const { battle, bulletin } = $derived(game.now.view);
  const live = $derived(battle.specialRules?.filter(({ spent }) => !spent) ?? []);
  const timed = $derived(
    live.flatMap(({ name, when }) =>
      when.is === 'turn' && when.turn > battle.turn ? [{ name, turn: when.turn }] : [],
    ),
  );
  const nextTurn = $derived(Math.min(...timed.map(({ turn }) => turn)));
  const watching = $derived(live.filter(({ when }) => when.is === 'enter' || when.is === 'destroyed'));
  const byHand = $derived(
    battle.turn > 0 ? live.filter(({ when }) => when.is === 'by hand').slice(0, MOST_BY_HAND) : [],
  );
  const names = (rules: { name: string }[]) => rules.map(({ name }) => name).join(', ');
</script>

{#if bulletin}
  <section class="card" role="status" data-testid="bulletin">
    {#if bulletin.title}<h3 class="row-of"><Megaphone /><bdi>{bulletin.title}</bdi></h3>{/if}
    <p>
      {#if bulletin.announcement}<b>“<bdi>{bulletin.announcement}</bdi>”</b>{/if}
      {bulletin.results}
    </p>
  </section>
{/if}
{#if isScripted(battle)}
  <section class="card stack due" data-secret data-testid="rules-due">
    <header class="row-of">
      <h3 class="caption grow">Scenario rules</h3>
      <button
        class="button"
        aria-haspopup="dialog"
        onclick={(event) => tools.open({ panel: 'rules', anchor: beside(event) })}
      >
        <ScrollText />All rules
      </button>
      <button
        class="button square"
        aria-label="Dice tray"
        title="Dice tray"
        aria-haspopup="dialog"
        onclick={(event) => tools.open({ panel: 'tray', anchor: beside(event) })}
      >
        <Dices />
      </button>
    </header>
    {#if timed.length > 0}
      {const wait = $derived(nextTurn - battle.turn)}
      <p class="two-lines">
        <b class={{ 'refuse-text': wait === 1 }}>
          {wait === 1 ? 'Next turn' : `Turn ${nextTurn}, in ${count(wait, 'turn')}`}:
        </b>
        <bdi>{names(timed.filter(({ turn }) => turn === nextTurn))}</bdi>
      </p>
    {/if}
    {#if watching.length > 0}<p class="small muted one-line">Watching: <bdi>{names(watching)}</bdi></p>{/if}
    {#each byHand as rule (rule.id)}
      <button class="button" onclick={() => fire(game, rule)}>
        <Zap /><span class="one-line">Fire <bdi>{rule.name}</bdi></span>
      </button>
    {/each}
  </section>
{/if}

<style>
  .due {
    --control: 1.9em;
    gap: var(--space-1);
    padding-block: 0.5em;
  }
</style>
