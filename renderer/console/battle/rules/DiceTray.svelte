<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { describeThrow, MOST_TRAY_DICE, parseHandful } from '#shared/battle/tray';
  import { DICE } from '#shared/dice';
  import { privacy } from '../../secrets/privacy.svelte';
  import type { Anchor } from '../../shell/anchor';
  import Popover from '../../shell/Popover.svelte';
  import type { BattleGame } from '../battle-game';

  let { game, at, onclose }: { game: BattleGame; at: Anchor; onclose: () => void } = $props();

  let written = $state('2d6');
  let last = $state.raw<{ words: string; secret: boolean } | null>(null);
  const handful = $derived(parseHandful(written));

  async function roll(secret: boolean): Promise<void> {
    if (!handful) return;
    const rolls = handful.dice.map((sides) => ({ sides, face: 1 + Math.floor(Math.random() * sides) }));
    const thrown = { rolls, plus: handful.plus, secret };
    if (await game.submit({ do: 'throw-dice', ...thrown })) last = { words: describeThrow(thrown), secret };
  }
</script>

<Popover {at} label="Dice tray" {onclose}>
  <h2 class="caption">Dice tray</h2>
  <div class="segments">
    {#each [...DICE, 100] as sides (sides)}
      <button class="button" aria-pressed={written === `d${sides}`} onclick={() => (written = `d${sides}`)}>
        d{sides}
      </button>
    {/each}
  </div>
  <form class="row-of" onsubmit={(event) => (event.preventDefault(), void roll(!privacy.on))}>
    <input class="field" aria-label="What to roll" maxlength="60" data-autofocus bind:value={written} />
    {#if !privacy.on}<button class="button secret secret-text" disabled={!handful}><EyeOff />In secret</button>{/if}
    <button type="button" class="button offer" disabled={!handful} onclick={() => roll(false)}>
      <Dices />In public
    </button>
  </form>
  {#if !handful}<p class="small refuse-text" role="alert">
      Type up to {MOST_TRAY_DICE} dice, such as d3, 2d6+1 or d6+d8.
    </p>{/if}
  <p class={['display', { 'secret-text': last?.secret }]} role="status" data-testid="thrown">{last?.words}</p>
</Popover>
