<script lang="ts" generics="Value extends string">
  import Check from '@lucide/svelte/icons/check';
  import { capitalise } from '#shared/words';

  interface Props {
    label: string;
    /** For a screen reader, if the label needs more said. */
    name?: string;
    values: readonly Value[];
    /** One of them, or any number. */
    on: Value | readonly Value[];
    onpress: (value: Value) => void;
  }

  let { label, name = label, values, on, onpress }: Props = $props();

  const several = $derived(typeof on !== 'string');
  const isOn = (value: Value) => (typeof on === 'string' ? on === value : on.includes(value));

  function press(value: Value): void {
    if (several || !isOn(value)) onpress(value);
  }
</script>

<div class="row-of" role="group" aria-label={name}>
  <span class="muted label">{label}</span>
  <div class={['grow', several ? 'several' : 'segments']}>
    {#each values as value (value)}
      <button class="button" aria-pressed={isOn(value)} onclick={() => press(value)}>
        {#if several}<span class="box" aria-hidden="true">
            {#if isOn(value)}<Check />{/if}
          </span>{/if}{capitalise(value)}
      </button>
    {/each}
  </div>
</div>

<style>
  .label {
    width: 3.6em;
    flex: none;
  }
  .several {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .several > .button {
    flex: 1 1 auto;
    gap: 0.35em;
    padding: 0 0.45em;
  }
  .box {
    display: grid;
    width: 1.2em;
    height: 1.2em;
    border: 1.5px solid;
    border-radius: 3px;
    font-size: 0.8em;
    place-content: center;
  }
</style>
