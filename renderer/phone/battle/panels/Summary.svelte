<script lang="ts">
  interface Props {
    title: string;
    text?: string;
    /** The one figure that matters, and the small words after it. */
    figure?: string;
    after?: string;
    tone?: 'go' | 'refuse';
  }

  let { title, text, figure, after, tone }: Props = $props();
</script>

<div class="card" data-testid="summary" aria-live="polite">
  <div class="line">
    <h2 class="grow">{title}</h2>
    {#if figure}<b class="figure" style:color={tone && `var(--${tone})`}>{figure}</b>{/if}
    {#if after}<span>{after}</span>{/if}
  </div>
  {#if text}<p class="muted">{text}</p>{/if}
</div>

<style>
  .card {
    padding-block: 10px;
  }
  .line {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
  }
  h2 {
    font-weight: 800;
  }
  .figure {
    font: 30px / 1.05 var(--font-display);
  }
  .figure,
  span {
    white-space: nowrap;
  }
</style>
