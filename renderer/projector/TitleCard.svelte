<script lang="ts">
  import icon from '../ui/art/app-icon.svg';
  import Silhouette from '../ui/Silhouette.svelte';
  import FittedText from './FittedText.svelte';

  let { title }: { title: string } = $props();

  const APP_NAME = 'Space Opera Referee';
  const RANK = ['artillery', 'walker', 'tank', 'infantry'] as const;

  const heading = $derived(title || APP_NAME);
</script>

<section>
  <img src={icon} alt="" />
  <h1 data-testid="tv-title">
    <FittedText
      text={heading}
      fits={[
        [4.5, 1],
        [3.25, 2],
        [2.25, 3],
      ]}
    />
  </h1>
  {#if heading !== APP_NAME}<p>{APP_NAME}</p>{/if}
  <footer aria-hidden="true">
    {#each ['red', 'blue'] as side (side)}
      <div class={side}>
        {#each RANK as silhouette (silhouette)}
          <span class={silhouette}><Silhouette {silhouette} /></span>
        {/each}
      </div>
    {/each}
  </footer>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    height: 100%;
    padding: 0 4rem 7rem;
    background:
      radial-gradient(circle at 12% 18%, #fffa 0.07rem, transparent 0.11rem) 0 0 / 13rem 9rem,
      radial-gradient(circle at 70% 60%, #fff6 0.05rem, transparent 0.09rem) 0 0 / 7.3rem 11.7rem,
      radial-gradient(ellipse 75% 80% at 50% 100%, var(--toon-sky), transparent);
    text-align: center;
  }
  img {
    width: 7rem;
  }
  h1 {
    width: 100%;
    font: 1rem / 1.2 var(--font-display);
  }
  p {
    color: var(--text-2);
    font-size: 1.25rem;
    font-weight: 600;
  }
  footer {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: space-between;
    padding: 0 2rem;
    border-bottom: 1.75rem solid var(--bg);
  }
  footer div {
    display: flex;
    align-items: end;
    gap: 0.6rem;
    margin-bottom: -0.25rem;
  }
  .red {
    color: var(--red-text);
  }
  .blue {
    color: var(--blue-text);
    scale: -1 1;
  }
  span {
    width: 5rem;
  }
  .walker {
    width: 8rem;
    margin-bottom: 0.1rem;
  }
  .tank {
    margin-bottom: -0.15rem;
  }
  .infantry {
    width: 3.2rem;
    margin-bottom: 0.1rem;
  }
</style>
