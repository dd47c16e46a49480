<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import type { Scenario } from '#shared/battle/model';
  import { placeReferredTo } from '#shared/plan/terms';
  import { asPlayedHere } from '../battle/rules-in-use';
  import PrintButton from '../printing/PrintButton.svelte';
  import { app } from '../shell/app.svelte';

  let { id, scenario }: { id: string; scenario: Scenario } = $props();

  const place = $derived(placeReferredTo(id));
</script>

<div class="row-of">
  <PrintButton
    label="Print the scenario"
    printout={async () => ({ is: 'scenario', scenario: await asPlayedHere(scenario) })}
  />
  <button class="button tall" onclick={() => (app.screen = { is: 'lab', reference: id })}>
    <FlaskConical />Test balance
  </button>
  <button
    class="button main"
    title={place ? 'Back to the plan' : 'Back to the scenarios, with this one chosen to start'}
    onclick={() => (app.screen = place ? { is: 'plan', place } : { is: 'scenarios' })}
  >
    <Check />Done
  </button>
</div>

<style>
  div {
    flex-wrap: wrap;
  }
  .button {
    flex: 1 0 auto;
    padding: 0 0.6em;
  }
  .main {
    flex-grow: 4;
  }
</style>
