<script lang="ts">
  import type { Token } from '#shared/battle/terms';
  import { TOKEN_SIZE, TOKENS } from './emblems';

  let { token }: { token: Token } = $props();
</script>

<svg viewBox="0 0 {TOKEN_SIZE} {TOKEN_SIZE}" role="img" aria-label="{token} token">
  {#each TOKENS[token] as { path, fill } (path)}
    <path d={path} style:fill="var(--{fill})" />
  {/each}
</svg>

<style>
  svg {
    display: inline-block;
    width: var(--token-size, 1.3em);
    height: var(--token-size, 1.3em);
    vertical-align: middle;
  }
</style>
