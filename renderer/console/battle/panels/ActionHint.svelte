<script lang="ts">
  import { playersNamed } from '#shared/battle/factions';
  import { whichAction } from '#shared/battle/house-rules';
  import type { BattleView } from '#shared/battle/views';
  import { count } from '#shared/words';
  import { pressKey } from '../../shell/keys.svelte';
  import { factions } from '../../../ui/factions.svelte';
  import { onTableIn, readyIn } from '../battle-game';
  import type { SelectTool } from '../tools/select-tool.svelte';
  import Badges from './Badges.svelte';

  let { view, tool }: { view: BattleView; tool: SelectTool } = $props();

  const { side, tape } = $derived(view.battle);
  const which = $derived(whichAction(view.battle.options, view.battle.acted));
  const own = $derived(onTableIn(view).filter((figure) => figure.side === side));
  const yellow = $derived(own.filter((figure) => figure.yellow).length);
  const red = $derived(own.filter((figure) => figure.red));
  const ready = $derived(readyIn(view));
  const seen = $derived(tool.sightLines.filter(({ blocked }) => !blocked).map(({ enemy }) => enemy));
  const pick = (id: string) => tool.click(id);
</script>

<section class="card stack" data-testid="hint">
  {#if tool.aim === 'clear-red'}
    <h3 class="display">Whose red token?</h3>
    <p class="row-of">
      <span class="grow">Click the unit.</span><Badges {view} ids={red.map(({ id }) => id)} onpick={pick} />
    </p>
  {:else if tool.primary && tape}
    <p>If it moved, click <b>Moved</b> <kbd>M</kbd>. To attack, click an enemy that it can see, or type its number.</p>
  {:else if tool.primary}
    <p>Drag it to move, or click an enemy to attack.</p>
    <p class="row-of">
      <span class="grow muted">{seen.length > 0 ? 'In its sight' : 'It sees no enemy from here.'}</span>
      <Badges {view} ids={seen} onpick={pick} />
    </p>
  {:else}
    <h3 class="display {side}-text">
      <span class="one-line">{playersNamed(view.battle.players[side]) || factions[side].name}</span>: {which?.toLowerCase() ??
        'one action'}
    </h3>
    <dl>
      {#if ready.length > 0}
        {#if tool.aim !== 'attack'}<dt>Move</dt>
          <dd>{tape ? 'Move the miniature, then click Moved.' : 'Drag a unit.'}</dd>{/if}
        {#if tool.aim !== 'move'}<dt>Attack</dt>
          <dd>Click a friend, then an enemy{tape ? ', or type their numbers' : ''}.</dd>{/if}
      {/if}
      {#if ready.length > 0 && !tape}<dt><kbd>/</kbd></dt>
        <dd><button class="order" onclick={() => pressKey('/')}>Type an order</button>, such as 4 F7.</dd>{/if}
      {#if yellow > 0}<dt><kbd>Y</kbd></dt>
        <dd>Clear {count(yellow, 'yellow token')}.</dd>{/if}
      {#if red.length > 0}<dt><kbd>R</kbd></dt>
        <dd>Clear one red token.</dd>{/if}
      <dt><kbd>P</kbd></dt>
      <dd>{which ? 'Pass, which ends the turn.' : 'Pass.'}</dd>
    </dl>
    <p class="row-of">
      <span class="grow muted">{ready.length > 0 ? 'Free to act' : 'Every unit has a token.'}</span>
      <Badges {view} ids={ready.map(({ id }) => id)} onpick={pick} />
    </p>
  {/if}
</section>

<style>
  h3 {
    display: flex;
    white-space: nowrap;
  }
  dl {
    display: grid;
    grid-template-columns: 3.6em 1fr;
    gap: 0.35em;
  }
  dt {
    font-weight: 800;
  }
  .order {
    text-decoration: underline;
  }
  .grow {
    min-width: 6em;
  }
</style>
