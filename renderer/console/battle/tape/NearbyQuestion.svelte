<script lang="ts">
  import { NOBODY } from '#shared/battle/terms';
  import type { ChoiceAsk } from '#shared/game/asks';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';

  let { game, ask }: { game: BattleGame; ask: ChoiceAsk } = $props();

  const last = $derived(ask.options.find(({ id }) => id === NOBODY));
  const finish = () => game.act({ do: 'answer', answers: { [ask.key]: NOBODY } });

  onKey(
    'game',
    keyMap(() => ({ space: finish })),
  );
</script>

<section class="card stack" data-testid="question">
  <h3 class="display">{ask.title}</h3>
  <p class="muted">Measure from centre to centre, and click each unit that is, of either side.</p>
  {#if last?.detail}<p>
      <b>So far:</b>
      {last.detail}. <span class="muted">Click one again to take it back.</span>
    </p>{/if}
  <button class="button main" onclick={finish}>{last?.label}<kbd>Space</kbd></button>
</section>
