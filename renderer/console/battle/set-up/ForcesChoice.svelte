<script lang="ts">
  import type { Forces, ForcesOffer } from './forces';

  interface Props {
    offers: ForcesOffer[];
    chosen: Forces;
    onchoose: (forces: Forces) => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  let { offers, chosen, onchoose, onkeydown }: Props = $props();
</script>

<div class="stack" role="radiogroup" aria-label="Forces">
  {#each offers as { forces, label, note } (forces)}
    <label class="row-of card">
      <input type="radio" name="forces" checked={forces === chosen} onchange={() => onchoose(forces)} {onkeydown} />
      <span class="grow"><b>{label}</b><span class="small muted">{note}</span></span>
    </label>
  {/each}
</div>

<style>
  div {
    gap: var(--space-1);
  }
  label {
    padding-block: 0.45em;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
  input {
    width: 1.25em;
    height: 1.25em;
    margin: 0;
    accent-color: var(--go);
  }
  .small {
    display: block;
  }
</style>
