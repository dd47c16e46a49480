<script lang="ts">
  import QrCode from '../../ui/QrCode.svelte';

  let { url }: { url: string } = $props();
</script>

<section data-testid="tv-invitation">
  <div class="code"><QrCode text={url} /></div>
  <div class="words">
    <h1>Join from your phone</h1>
    <p>Get on the same Wi-Fi as the referee, then scan this or type</p>
    <b>{url.replace('http://', '')}</b>
  </div>
</section>

<style>
  section {
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 5cqmin;
    background: radial-gradient(90% 90% at 30% 40%, var(--toon-sky), var(--bg));
    container-type: size;
    inset: 0;
  }
  .code {
    width: 66cqmin;
    margin: 3cqmin;
  }
  .words {
    display: grid;
    width: 82cqmin;
    gap: 3cqmin;
  }
  h1 {
    font: 11cqmin / 1.05 var(--font-display);
  }
  p {
    font-size: 4.6cqmin;
    font-weight: 600;
  }
  b {
    color: var(--go);
    font-size: 6.8cqmin;
  }
</style>
