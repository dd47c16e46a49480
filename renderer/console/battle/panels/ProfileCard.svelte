<script lang="ts">
  import type { Unit } from '#shared/battle/model';
  import { numbersOf } from '#shared/battle/rule-numbers';
  import { isVeteran, TYPE_NAMES } from '#shared/battle/terms';
  import { figureIn, type BattleView } from '#shared/battle/views';
  import { formatDicePair } from '#shared/dice';
  import { shownBase, shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import { perilWords } from '../../../ui/figure-words';
  import ProfileFacts from './ProfileFacts.svelte';
  import UnitHeading from './UnitHeading.svelte';

  let { view, unit }: { view: BattleView; unit: Unit } = $props();

  const { profile } = $derived(unit);
  const figure = $derived(figureIn(view, unit.id));
  const facts = $derived([
    capitalise(`${isVeteran(unit) ? 'veteran ' : ''}${TYPE_NAMES[profile.type]}`),
    `moves ${shownLength(view.allowances[unit.id] ?? profile.move, 2)}`,
    ...(profile.range === null ? [] : [`range ${shownLength(profile.range)}`]),
    `base ${shownBase(profile.base)}`,
  ]);
</script>

<section class="card stack" data-testid="profile">
  <UnitHeading {unit} facts={facts.join(' · ')} />
  <ProfileFacts {profile} veteran={isVeteran(unit)} />
  {#if figure?.crippled && figure.status === 'on-table'}
    <p class="refuse-text">
      <b>Crippled:</b> half speed, attacks with {formatDicePair(numbersOf(view.battle).crippledAttack)}, no doubles
      effect.
      {#if figure.peril}{capitalise(perilWords(figure.peril))}.{/if}
    </p>
  {/if}
</section>
