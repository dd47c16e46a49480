<script lang="ts">
  import type { ActionChoices } from '#shared/battle/prompts';
  import type { Side } from '#shared/battle/terms';
  import SideBadge from '../../ui/SideBadge.svelte';
  import { numberList, unitList } from './numbers';

  /** `tape` says that sight is for the players to judge, and `several` that a turn has more than one action. */
  let { choices, enemy, tape, several }: { choices: ActionChoices; enemy: Side; tape: boolean; several: boolean } =
    $props();

  /** With more, the attackers are not told apart by target. Choosing a unit shows its own. */
  const MOST_TARGETS = 8;

  const { move, attack, clearYellow, clearRed } = $derived(choices);
  const groups = $derived([...Map.groupBy(attack, (each) => numberList(each.with, 'or'))]);
  const attackers = $derived([...new Set(attack.flatMap((each) => each.with))].sort((a, b) => a - b));
  const targets = $derived(attack.map(({ target }) => target));
</script>

<dl>
  {#if move.length > 0}
    <div>
      <dt>Move</dt>
      <dd data-testid="tv-choice-move">{unitList(move, 'or')}</dd>
    </div>
  {/if}
  {#if attack.length > 0}
    <div>
      <dt>Attack</dt>
      <dd data-testid="tv-choice-attack">
        {#if attack.length > MOST_TARGETS}
          <b style:color="var(--{enemy}-text)">{numberList(targets, 'or')}</b>
          <span class="group">with {unitList(attackers, 'or')}</span>
        {:else}
          {#each groups as [units, group], index (units)}
            {index > 0 ? ' ' : ''}<span class="group">
              {#each group as { target }, place (target)}{place > 0 ? ' ' : ''}<SideBadge
                  side={enemy}
                  number={target}
                />{/each}
              <span class="group">with {units}{index < groups.length - 1 ? ';' : ''}</span>
            </span>
          {/each}
        {/if}
        {#if tape}<span class="group muted">if in sight</span>{/if}
      </dd>
    </div>
  {:else if move.length > 0}
    <div class="muted">
      <dt>Attack</dt>
      <dd>no target</dd>
    </div>
  {/if}
  {#if clearYellow}
    <div>
      <dt>Clear yellows</dt>
      <dd data-testid="tv-choice-clear">
        <span class="group">frees {unitList(clearYellow.frees, 'and') || 'nobody'}</span>
      </dd>
    </div>
  {/if}
  {#if clearRed.length > 0}
    <div>
      <dt>Clear a red</dt>
      <dd data-testid="tv-choice-clear-red">from {numberList(clearRed, 'or')}</dd>
    </div>
  {/if}
  <div>
    <dt>Pass</dt>
    <dd class="muted">{several ? 'end the turn' : 'do nothing'}</dd>
  </div>
</dl>

<style>
  dl {
    --badge-size: 1.15em;
    display: grid;
    gap: 0.2rem;
  }
  div {
    display: flow-root;
  }
  dt {
    margin-right: 0.5em;
    float: left;
    font-weight: 800;
  }
  dd {
    text-align: right;
  }
  .group {
    display: inline-block;
  }
  .group :global(.badge) {
    vertical-align: baseline;
  }
  .muted {
    color: var(--text-2);
  }
</style>
