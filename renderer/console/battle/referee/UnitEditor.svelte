<script lang="ts">
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Trash2 from '@lucide/svelte/icons/trash';
  import type { BattleCommand } from '#shared/battle/commands';
  import type { Condition } from '#shared/battle/model';
  import { numbersOf, PRINTED } from '#shared/battle/rule-numbers';
  import { unitName } from '#shared/battle/terms';
  import { clamp } from '#shared/clamp';
  import { capitalise } from '#shared/words';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import TokenIcon from '../../../ui/TokenIcon.svelte';
  import type { Anchor } from '../../shell/anchor';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import { unitIn, type BattleGame } from '../battle-game';

  let { game, id, at, onclose }: { game: BattleGame; id: string; at: Anchor; onclose: () => void } = $props();

  const STATUSES = [
    ['on-table', 'On the table'],
    ['destroyed', 'Destroyed'],
    ['exited', 'Left it'],
  ] as const;

  const unit = $derived(unitIn(game.now.view, id));
  const { tape, options } = $derived(game.now.view.battle);
  const { crippledAt, destroyedAt } = $derived(numbersOf({ options }));
  const amounts = $derived(Array.from({ length: destroyedAt + 1 }, (_, amount) => amount));

  function choose(command: BattleCommand): void {
    void game.submit(command);
    onclose();
  }

  const setting = (changes: Partial<Condition>): BattleCommand => ({ do: 'set-unit', unit: id, changes });

  /** A unit that is brought back from beyond an edge needs a place where it can be seen. */
  function withStatus(status: Condition['status'], [x, y, degrees]: Condition['at']): Partial<Condition> {
    const { width, height } = game.now.view.battle.table;
    const inside = x > 0 && y > 0 && x < width && y < height;
    return status !== 'on-table' || inside || tape
      ? { status }
      : { status, at: [clamp(x, 3, width - 3), clamp(y, 3, height - 3), degrees] };
  }
</script>

{#if unit}
  <Popover {at} label="Edit {unitName(unit)}" {onclose}>
    <h2 class="row-of">
      <SideBadge side={unit.side} number={unit.number} /><span class="display one-line">{unitName(unit)}</span>
    </h2>
    {#if unit.status === 'reserve'}
      <button class="button offer" onclick={() => choose({ do: 'bring-on', units: [id] })}>
        Bring it on from reserve
      </button>
    {/if}
    {#each ['permanent', 'temporary'] as const as kind (kind)}
      {const label = $derived(`${capitalise(kind)} damage`)}
      <div class="row-of">
        <h3 class="caption grow">{label}</h3>
        <Stepper {label} value={unit[kind]} max={999} onchange={(amount) => game.submit(setting({ [kind]: amount }))} />
      </div>
      <div class={['segments amounts', { long: destroyedAt > PRINTED.destroyedAt }]}>
        {#each amounts as amount (amount)}
          <button
            class={['button', { gap: amount === crippledAt }]}
            aria-label="{amount} {kind}"
            aria-pressed={unit[kind] === amount}
            onclick={() => choose(setting({ [kind]: amount }))}
          >
            {amount}
          </button>
        {/each}
      </div>
    {/each}
    <div class="row-of">
      {#each ['yellow', 'red'] as const as token (token)}
        <button
          class="button grow"
          aria-pressed={unit[token]}
          onclick={() => choose(setting({ [token]: !unit[token] }))}
        >
          <TokenIcon {token} />{unit[token] ? 'Take off' : 'Put on'}
          {token}
        </button>
      {/each}
    </div>
    <div class="segments">
      {#each STATUSES as [status, label] (status)}
        <button
          class="button"
          aria-pressed={unit.status === status}
          onclick={() => choose(setting(withStatus(status, unit.at)))}
        >
          {label}
        </button>
      {/each}
    </div>
    {#if unit.status === 'on-table'}
      <div class="row-of">
        <button
          class="button grow secret secret-text"
          onclick={() => choose({ do: 'set-hidden', unit: id, hidden: !unit.hidden })}
        >
          {#if unit.hidden}<Eye />Reveal it{:else}<EyeOff />Hide it{/if}
        </button>
        {#if tape && options.cover > 0}
          <button
            class="button grow"
            aria-pressed={unit.covered === true}
            onclick={() => choose({ do: 'set-cover', unit: id, covered: !unit.covered })}
          >
            <BrickWall />In cover
          </button>
        {/if}
      </div>
    {/if}
    <div class="row-of">
      <span class="small muted grow">{tape ? '' : 'To place it anywhere, use the gavel (G).'}</span>
      <button class="button quiet" onclick={() => choose({ do: 'remove-unit', unit: id })}><Trash2 />Remove</button>
    </div>
  </Popover>
{/if}

<style>
  .amounts > .button {
    flex: 1 1 0;
    padding: 0;
    font-size: var(--size-caption);
  }
  .long {
    display: grid;
    grid-template-columns: repeat(14, 1fr);
  }
  .gap {
    margin-left: 4px;
  }
</style>
