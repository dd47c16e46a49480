<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameView } from '#shared/campaign/views';
  import type { Sequel } from '#shared/plan/views';
  import { ask } from '../shell/client';
  import Confirmation from './Confirmation.svelte';

  interface Props {
    /** The finished game. Each new view of it may have changed how it ends. */
    game: Pick<GameView, 'isAtPlace'>;
    /** Whether something else is to be done first. */
    second?: boolean;
    /** The way out, told whether confirming comes first. */
    children: Snippet<[boolean]>;
  }

  let { game, second = false, children }: Props = $props();

  let sequel = $state.raw<Sequel | null>(null);

  const refresh = async () => (sequel = await ask('plan.sequel', {}));

  $effect(() => {
    if (game.isAtPlace) void refresh();
  });
</script>

{#if sequel}
  <section class="stack" aria-label="What follows" data-secret>
    <h4 class="caption">What follows</h4>
    <Confirmation {sequel} main={!second} onasked={(asked) => asked.then(refresh)} />
  </section>
{/if}
{@render children(sequel !== null && !sequel.settled)}

<style>
  section {
    gap: var(--space-1);
    text-align: start;
  }
</style>
