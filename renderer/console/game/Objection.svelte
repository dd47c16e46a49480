<script lang="ts">
  import type { CardAnswer } from '#shared/game/asks';
  import type { OpenGame } from './open-game.svelte';
  import RefusalCard from './RefusalCard.svelte';

  let { game }: { game: OpenGame } = $props();

  /** What can be done about the latest refusal. */
  const ways = $derived.by(() => {
    if (!game.objection) return {};
    const { intent, refusals, alternative } = game.objection;
    if (intent.do === 'submit') {
      const ids = refusals.map(({ id }) => id);
      return {
        alternative: alternative && { label: alternative.label, take: () => game.submit(alternative.command) },
        onallow: () => game.submit(intent.command, ids),
      };
    }
    if (!('answers' in intent) || refusals[0]?.code !== 'card-drawn') return {};
    const take = (ifDrawn: CardAnswer['ifDrawn']) => () =>
      game.act({ ...intent, answers: { card: { ...(intent.answers.card as CardAnswer), ifDrawn } } });
    return { alternative: { label: 'Reshuffle and use it', take: take('reshuffle') }, onallow: take('allow') };
  });
</script>

{#if game.objection}
  <RefusalCard refusals={game.objection.refusals} {...ways} ondismiss={() => (game.objection = null)} />
{/if}
