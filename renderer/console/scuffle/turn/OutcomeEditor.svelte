<script lang="ts">
  import type { Hero, Scuffle } from '#shared/scuffle/model';
  import { furthers } from '#shared/scuffle/terms';
  import type { TurnPlan } from '#shared/scuffle/views';
  import Stepper from '../../shell/Stepper.svelte';
  import Stage from './Stage.svelte';
  import type { Figure, TurnDraft } from './turn-draft';
  import TwistEditor from './TwistEditor.svelte';

  interface Props {
    scuffle: Scuffle;
    hero: Hero;
    plan: TurnPlan;
    rolled: NonNullable<TurnPlan['rolled']>;
    draft: TurnDraft;
    number: number;
  }

  let { scuffle, hero, plan, rolled, draft, number }: Props = $props();

  const { outcome } = $derived(rolled);
  const opponent = $derived(scuffle.opponents.find(({ id }) => id === plan.command.facing?.id));
  const becomes = (from: number, to: number) =>
    Math.max(0, to) === from ? `stays at ${from}` : `${from} → ${Math.max(0, to)}`;
  const goal = $derived(furthers(plan.response) && scuffle.goals.find(({ id }) => id === plan.command.goal));
  const soonest = $derived(
    Math.min(...scuffle.threats.map(({ countdown }) => (countdown === 0 ? null : countdown) ?? Infinity)),
  );
  const figure = (of: Figure, label: string, effect: string, min = 0, max = 999) => ({ of, label, effect, min, max });
  const figures = $derived(
    [
      figure('harmTaken', `Harm to ${hero.name}`, becomes(hero.gumption, hero.gumption - outcome.harmTaken)),
      opponent &&
        figure(
          'harmDealt',
          `Harm to ${opponent.name}`,
          becomes(opponent.gumption, opponent.gumption - outcome.harmDealt),
        ),
      goal &&
        figure(
          'progress',
          'Progress',
          `${becomes(goal.filled, Math.min(goal.size, goal.filled + outcome.progress))} of ${goal.size}`,
          0,
          goal.size,
        ),
      scuffle.mode === 'scene' &&
        soonest < Infinity &&
        figure('time', 'Time lost', becomes(soonest, soonest - outcome.time)),
      figure('heat', 'Heat added', becomes(scuffle.heat, scuffle.heat + outcome.heat), -scuffle.heat),
    ].flatMap((each) => (each ? [each] : [])),
  );
</script>

<Stage {number} title="Proposed outcome">
  {#snippet aside()}Nothing changes until you confirm{/snippet}
  <div class="card stack outcome" data-testid="outcome" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
    <h3>{rolled.summary}</h3>
    <div class={['figures', { many: figures.length > 3 }]}>
      {#each figures as { of, label, effect, min, max } (of)}
        <div class="row-of">
          <span class="label">
            <b class="one-line" title={label}>{label}</b><span class="small muted">{effect}</span>
          </span>
          <Stepper {label} value={outcome[of]} {min} {max} onchange={(value) => draft.setFigure(of, value)} />
        </div>
      {/each}
    </div>
    {#if rolled.result.twist}<TwistEditor {rolled} {draft} twist={rolled.result.twist} />{/if}
  </div>
</Stage>

<style>
  .outcome {
    gap: 6px;
    padding-block: 0.55em;
  }
  h3 {
    font-size: var(--size-lead);
  }
  .figures {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .figures > div,
  .label {
    min-width: 0;
  }
  .figures > div {
    max-width: max-content;
    flex: 1 1 0;
  }
  .figures > div:last-child {
    flex: none;
  }
  .many {
    gap: var(--space-2);
    font-size: var(--size-caption);
  }
  b {
    display: block;
  }
  @media (max-width: 1240px) {
    .figures {
      font-size: var(--size-caption);
    }
  }
</style>
