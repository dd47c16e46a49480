<script lang="ts" generics="Item">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { LONGEST_NAME } from '#shared/names';
  import { onTyped, type Typed } from '../../shell/half-typed';

  interface Props {
    label: string;
    /** One of them, for the field: "a Knack". */
    one: string;
    items: readonly Item[];
    nameOf: (item: Item) => string;
    make: (name: string) => Item;
    onchange: (items: Item[]) => void;
    /** The controls of an item that is more than its name. It then has a row to itself. */
    details?: Snippet<[item: Item, replace: (item: Item) => void]>;
  }

  let { label, one, items, nameOf, make, onchange, details }: Props = $props();

  function add(field: Typed): void {
    const name = field.value.trim();
    field.value = '';
    if (name && !items.some((item) => nameOf(item) === name)) onchange([...items, make(name)]);
  }
</script>

<section class="stack">
  <h3 class="caption">{label}</h3>
  <ul class="tokens">
    {#each items as item, index (index)}
      <li class={['token', { whole: details }]}>
        <span class="grow">{nameOf(item)}</span>
        {@render details?.(item, (next) => onchange(items.with(index, next)))}
        <button class="muted" aria-label="Remove {nameOf(item)}" onclick={() => onchange(items.toSpliced(index, 1))}>
          <X />
        </button>
      </li>
    {/each}
    <li class="new">
      <input
        class="field"
        maxlength={LONGEST_NAME}
        dir="auto"
        aria-label="Add {one}"
        placeholder="Add {one}…"
        {@attach onTyped(add)}
      />
    </li>
  </ul>
</section>

<style>
  section {
    --control: 1.9em;
    gap: 3px;
  }
  .whole {
    width: 100%;
    padding-block: 0;
    background: var(--card);
  }
  .new {
    flex: 1 1 9em;
  }
</style>
