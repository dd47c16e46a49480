<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { CheckResult, TurnPlan } from '#shared/scuffle/views';
  import { signed } from '#shared/words';
  import type { DiceEntry } from '../../game/dice-entry.svelte';
  import Given from '../../game/Given.svelte';
  import type { ScuffleGame } from '../scuffle-game';

  let { game, entry, plan, result }: { game: ScuffleGame; entry: DiceEntry; plan: TurnPlan; result: CheckResult } =
    $props();

  const TWISTS = {
    snag: ['Snag', '1 or 2', 'refuse-text'],
    benefit: ['Benefit', '5 or 6', 'go-text'],
    plain: ['No twist', '3 or 4', 'muted'],
  };
  const { modifier } = $derived(plan.command);
  const [twist, faces, tone] = $derived(TWISTS[result.twist ?? 'plain']);
</script>

<section class="card row-of" aria-label="The roll" data-testid="roll">
  <span class="die"><Given {entry} slots={entry.given.slice(0, 1)} /></span>
  <p>
    <b class={['display', result.success ? 'go-text' : 'refuse-text']}>{result.success ? 'Success' : 'Failure'}</b>
    <span class="small muted">
      d20: {result.d20}{modifier ? ` ${signed(modifier)} = ${result.total}` : ''}, needed {game.now.view.scuffle.ladder[
        plan.difficulty
      ]}
    </span>
  </p>
  <span class="die"><Given {entry} slots={entry.given.slice(1)} /></span>
  <p class="grow"><b class="display {tone}">{twist}</b><span class="small muted">d6: {faces}</span></p>
  <button class="button" onclick={() => entry.retype(entry.given[0])}>Retype</button>
  <button class="button" onclick={() => game.act({ do: 'again' })}><Dices />Roll again</button>
</section>

<style>
  section {
    gap: var(--space-3);
    padding-block: 0.45em;
  }
  .die {
    font-size: 1.3em;
  }
  p {
    min-width: 6em;
  }
  b {
    display: block;
  }
  @media (max-width: 1100px) {
    section {
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-3);
    }
    .button {
      flex: 1 1 40%;
    }
  }
</style>
