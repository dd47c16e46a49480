<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { MOST_SEED } from '#shared/lab/figures';

  let { seed = $bindable() }: { seed: number } = $props();

  function typeSeed(field: HTMLInputElement): void {
    const isSeed = /^\d+$/.test(field.value.trim()) && Number(field.value) <= MOST_SEED;
    field.setCustomValidity(isSeed ? '' : `A seed is a whole number from 0 to ${MOST_SEED}.`);
    if (isSeed) seed = Number(field.value);
    else field.reportValidity();
  }
</script>

<div class="row-of">
  <label class="muted" for="lab-seed" title="The same seed gives the same battles">Seed</label>
  <input
    id="lab-seed"
    class="field"
    inputmode="numeric"
    value={seed}
    oninput={({ currentTarget }) => currentTarget.value !== '' && typeSeed(currentTarget)}
    onblur={({ currentTarget }) => {
      currentTarget.value = `${seed}`;
      currentTarget.setCustomValidity('');
    }}
  />
  <button
    class="button square"
    aria-label="Another seed"
    title="Another seed"
    onclick={() => (seed = Math.floor(Math.random() * 100_000))}
  >
    <Shuffle />
  </button>
</div>

<style>
  label {
    width: 5.2em;
    flex: none;
  }
</style>
