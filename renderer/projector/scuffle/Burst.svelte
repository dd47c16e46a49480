<script lang="ts">
  import type { Snippet } from 'svelte';

  let { fill = 'var(--gumption)', children }: { fill?: string; children: Snippet } = $props();

  const SPIKES = 18;

  // Squarer than an ellipse, to leave the words more room.
  const bulge = (share: number): number => Math.sign(share) * Math.abs(share) ** 0.8;

  const points = Array.from({ length: 2 * SPIKES }, (_, corner) => {
    const angle = ((corner + 0.4) * Math.PI) / SPIKES;
    const reach = corner % 2 ? 41.5 : 49 - (corner % 3) * 1.2;
    return `${50 + reach * bulge(Math.cos(angle))},${50 + reach * bulge(Math.sin(angle))}`;
  }).join(' ');
</script>

<div class="burst toon-pop">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon {points} transform="translate(1 2)" />
    <polygon {points} style:fill />
  </svg>
  <div class="words">{@render children()}</div>
</div>

<style>
  .burst {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    width: 100%;
    min-width: 0;
    min-height: 0;
    max-width: 36rem;
    height: 100%;
    max-height: 18rem;
    color: var(--ink);
    text-align: center;
    text-wrap: balance;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 0.2rem;
    vector-effect: non-scaling-stroke;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    justify-items: center;
    width: 70%;
    rotate: -2.5deg;
  }
  .words > :global(*) {
    max-width: 100%;
  }
</style>
