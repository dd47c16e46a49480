<script lang="ts">
  let { label, onmeasure }: { label: string; onmeasure: (length: number) => void } = $props();

  let typed = $state('');

  /** The field is emptied, because the same reading taken twice would correct the scale twice. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() === '') return;
    onmeasure(Number(typed.replace(',', '.').replace(/(cm|in|["″])\s*$/i, '')));
    typed = '';
  }
</script>

<form class="row-of" onsubmit={submit}>
  <label class="row-of grow">
    <span class="grow">{label}</span>
    <input class="field" inputmode="decimal" bind:value={typed} />
  </label>
  <button class="button" disabled={typed.trim() === ''}>Set</button>
</form>

<style>
  input {
    width: 5em;
  }
</style>
