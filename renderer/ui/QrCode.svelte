<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();

  const { data, size } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const dark = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code for {text}"><path d={dark} /></svg>

<style>
  svg {
    width: 100%;
    border-radius: 4%;
    background: #fff;
    shape-rendering: crispEdges;
  }
</style>
