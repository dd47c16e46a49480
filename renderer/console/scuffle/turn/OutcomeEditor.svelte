<script lang="ts">
  import type { Hero, Scuffle } from '#shared/scuffle/model';
  import type { TurnPlan } from '#shared/scuffle/views';
  import Stepper from '../../shell/Stepper.svelte';
  import Stage from './Stage.svelte';
  import type { TurnDraft } from './turn-draft';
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
  const figures = $derived([
    {
      of: 'harmTaken',
      label: `Harm to ${hero.name}`,
      effect: becomes(hero.gumption, hero.gumption - outcome.harmTaken),
      min: 0,
    } as const,
    ...(opponent
      ? [
          {
            of: 'harmDealt',
            label: `Harm to ${opponent.name}`,
            effect: becomes(opponent.gumption, opponent.gumption - outcome.harmDealt),
            min: 0,
          } as const,
        ]
      : []),
    {
      of: 'heat',
      label: 'Heat added',
      effect: becomes(scuffle.heat, scuffle.heat + outcome.heat),
      min: -scuffle.heat,
    } as const,
  ]);
</script>

<Stage {number} title="Proposed outcome">
  {#snippet aside()}Nothing changes until you confirm{/snippet}
  <div class="card stack outcome" data-testid="outcome" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
    <h3>{rolled.summary}</h3>
    <div class="figures">
      {#each figures as { of, label, effect, min } (of)}
        <div class="row-of">
          <span class="label">
            <b class="one-line" title={label}>{label}</b><span class="small muted">{effect}</span>
          </span>
          <Stepper {label} value={outcome[of]} {min} max={999} onchange={(value) => draft.setFigure(of, value)} />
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
  b {
    display: block;
  }
  @media (max-width: 1240px) {
    .figures {
      font-size: var(--size-caption);
    }
  }
</style>
