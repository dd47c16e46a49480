<script lang="ts">
  import { isSameFlag } from '#shared/flags';
  import { tidyName } from '#shared/troops/text';
  import { LONGEST_NAME } from '#shared/names';
  import { ask } from '../shell/client';
  import { onTyped, type Typed } from '../shell/half-typed';

  interface Props {
    label: string;
    /** Without it, the field adds a flag to something and is then empty again. */
    value?: string;
    onchange: (flag: string) => void;
  }

  let { label, value = '', onchange }: Props = $props();

  const id = $props.id();
  let known = $state.raw<string[]>([]);

  function take(field: Typed): void {
    const typed = tidyName(field.value);
    field.value = value;
    if (typed !== '') onchange(known.find((flag) => isSameFlag(flag, typed)) ?? typed);
  }
</script>

<input
  class="field"
  aria-label={label}
  placeholder="{label}…"
  maxlength={LONGEST_NAME}
  dir="auto"
  list={id}
  {value}
  onfocus={async () => (known = (await ask('plan.flags', {})).map(({ flag }) => flag))}
  {@attach onTyped(take)}
/>
<datalist {id}>
  {#each known as flag (flag)}<option value={flag}></option>{/each}
</datalist>
