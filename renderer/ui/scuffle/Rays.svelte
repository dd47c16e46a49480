<script lang="ts">
  const RAYS = 20;

  const rim = (step: number): string => {
    const angle = (step * Math.PI) / RAYS;
    return `${(150 * Math.cos(angle)).toFixed(1)} ${(150 * Math.sin(angle)).toFixed(1)}`;
  };

  // A path has smooth edges, which a conic gradient lacks, and is quicker to paint without a GPU.
  const wedges = Array.from({ length: RAYS }, (_, ray) => `M0 0L${rim(2 * ray)}L${rim(2 * ray + 1)}Z`).join('');
</script>

<svg viewBox="-90 -94 200 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true"><path d={wedges} /></svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--toon-sky);
    fill: var(--toon-ray);
    pointer-events: none;
  }
</style>
