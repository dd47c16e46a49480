<script lang="ts">
  // Thrown once, in the winner's colour, as the banner lands.
  import type { Side } from '#shared/battle/terms';
  import { seeded } from '#shared/random';

  let { side }: { side: Side } = $props();

  const random = seeded(1);
  const PIECES = Array.from({ length: 36 }, (_, index) => ({ bearing: index * 137.5, reach: 0.55 + 0.45 * random() }));
</script>

<div aria-hidden="true" style:--colour="var(--{side}-text)">
  {#each PIECES as { bearing, reach } (bearing)}<i style:--bearing="{bearing}deg" style:--reach={reach}></i>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
  }
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.9rem;
    height: 0.45rem;
    background: var(--colour);
    opacity: 0;
    animation: fly calc(3 * var(--reveal)) cubic-bezier(0.1, 0.7, 0.3, 1) var(--wait);
  }
  i:nth-child(3n) {
    background: var(--gumption);
  }
  i:nth-child(5n) {
    background: var(--paper);
  }
  @keyframes fly {
    0%,
    70% {
      opacity: 1;
    }
    to {
      translate: calc(cos(var(--bearing)) * var(--reach) * 19rem) calc(sin(var(--bearing)) * var(--reach) * 18rem);
      rotate: var(--bearing);
    }
  }
</style>
