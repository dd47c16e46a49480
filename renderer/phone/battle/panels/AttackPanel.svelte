<script lang="ts">
  import { unitTag } from '#shared/battle/factions';
  import type { SideCommand } from '#shared/battle/side-play';
  import { percent } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import { figureOrMarker, ownIn, withSupporter, type DraftOf } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Appeal from './Appeal.svelte';
  import Panel from './Panel.svelte';
  import Refused from './Refused.svelte';
  import Summary from './Summary.svelte';
  import UnitButtons from './UnitButtons.svelte';

  let { play, draft }: { play: SidePlay; draft: DraftOf<'attack'> } = $props();

  const { view } = $derived(play);
  const { primary, support, target } = $derived(draft);
  const command: Extract<SideCommand, { do: 'attack' }> = $derived({ do: 'attack', primary, support, target });
  const [leader, enemy] = $derived([figureOrMarker(view, primary), figureOrMarker(view, target)]);
  const tried = $derived(play.tried('attack'));
  const isLegal = $derived(tried?.refusals.length === 0);
  const joiners = $derived(
    ownIn(view).filter(({ id }) => support.includes(id) || tried?.plan.joiners[id]?.length === 0),
  );
  const most = $derived(tried?.plan.mostSupport ?? []);

  /** Another attack is looked over first, since its odds differ. */
  function takeInstead(other: SideCommand): void {
    if (other.do !== 'attack') void play.give(other);
    else play.take({ is: 'attack', primary: other.primary, support: other.support, target: other.target });
  }
</script>

<Panel>
  <Summary
    title="{leader?.number || leader?.name} attacks {enemy && unitTag(factions[enemy.side], enemy.number)}"
    figure={isLegal ? tried?.strike : undefined}
    tone="go"
    text={isLegal ? `${tried?.words}.${leader?.crippled ? ' It is crippled.' : ''}` : ''}
  />
  {#if tried && isLegal}
    {const { average, crippled, destroyed, doubles } = $derived(tried.plan.odds)}
    <div class="card odds" data-testid="odds">
      <Facts
        facts={[
          ['average', average.toFixed(1)],
          ['doubles', percent(doubles)],
          ['cripples', percent(crippled)],
          ['destroys', percent(destroyed)],
        ]}
      />
    </div>
  {:else if tried}
    <Refused refusals={tried.refusals} />
  {/if}
  <UnitButtons
    label="Support"
    figures={joiners}
    pressed={support}
    onpick={({ id }) => play.take(withSupporter(draft, id))}
  >
    {#if most.length > Math.max(1, support.length)}
      <button class="button" onclick={() => play.take({ ...draft, support: most })}>Most: {most.length}</button>
    {/if}
  </UnitButtons>
  {#snippet more()}{#if tried}<Appeal {play} refusals={tried.refusals} {command} />{/if}{/snippet}
  {#snippet actions()}
    {const alternative = $derived(tried?.alternative)}
    {const disabled = $derived(!play.isTried || !isLegal)}
    <button class="button" onclick={play.back}>Back</button>
    {#if alternative && (view.mayAct || alternative.command.do === 'attack')}
      <button class="button main" onclick={() => takeInstead(alternative.command)}>{alternative.label}</button>
    {:else if view.mayAct}
      <button class="button" {disabled} onclick={() => play.attack(command, 'typed')}>My dice</button>
      <button class="button main" {disabled} onclick={() => play.attack(command, 'rolled')}>Roll</button>
    {:else}
      <button class="button grow" disabled>Only trying it out</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .odds {
    padding-block: var(--space-2);
  }
  .odds :global(dl) {
    display: flex;
    justify-content: space-between;
    text-align: center;
  }
  .odds :global(dl > div) {
    display: flex;
    flex-direction: column-reverse;
  }
  .odds :global(dd) {
    font: 28px / 1.05 var(--font-display);
  }
</style>
