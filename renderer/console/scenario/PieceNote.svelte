<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Scenario, Piece } from '#shared/battle/model';
  import { middleOf } from '#shared/battle/terrain/features';
  import type { Draft } from '../editing/draft.svelte';

  let { draft, piece }: { draft: Draft<Scenario>; piece: Piece } = $props();

  const pins = $derived(draft.value.pins ?? []);
  const pin = $derived(pins.find((each) => each.piece === piece.id));

  function write(text: string): void {
    const written = { id: pin?.id ?? crypto.randomUUID(), at: middleOf(piece.outline), piece: piece.id, text };
    const others = pins.filter((each) => each !== pin);
    draft.change({ ...draft.value, pins: text === '' ? others : [...others, written] }, `note on ${piece.id}`);
  }
</script>

<label class="card secret">
  <b class="row-of secret-text"><EyeOff />Secret note</b>
  <textarea
    dir="auto"
    maxlength="2000"
    placeholder="Only you will see this."
    value={pin?.text ?? ''}
    oninput={({ currentTarget }) => write(currentTarget.value)}></textarea>
</label>

<style>
  textarea {
    display: block;
    width: 100%;
    max-height: 8em;
    margin-top: 0.2em;
    padding: 0.1em 0;
    border: 0;
    background: none;
    field-sizing: content;
    outline: none;
    resize: none;
  }
  label:focus-within {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
</style>
