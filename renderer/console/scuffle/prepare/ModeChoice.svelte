<script lang="ts">
  import type { PreparedScene } from '#shared/scuffle/model';

  interface Props {
    mode: PreparedScene['mode'];
    disabled: boolean;
    /** The other mode cannot be chosen. */
    committed: boolean;
    onchoose: (mode: PreparedScene['mode']) => void;
  }

  let { mode, disabled, committed, onchoose }: Props = $props();

  const MODES = [
    ['scuffle', 'A scuffle', 'Rounds against opponents'],
    ['scene', 'A scene', 'Talk and single checks, with no combat'],
  ] as const;
</script>

<div class="segments" role="group" aria-label="Kind of game">
  {#each MODES as [each, label, meaning] (each)}
    <button
      class="button"
      title={meaning}
      aria-pressed={each === mode}
      disabled={disabled || (committed && each !== mode)}
      onclick={() => each !== mode && onchoose(each)}
    >
      {label}
    </button>
  {/each}
</div>
