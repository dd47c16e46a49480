<script lang="ts">
  import { EFFECT_KINDS, EFFECTS, isSized } from '#shared/battle/effect-table';
  import { houseRulesIn, type HouseRule } from '#shared/battle/house-rules';
  import { PRINTED } from '#shared/battle/rule-numbers';
  import { TERRAIN_KINDS } from '#shared/battle/terms';
  import { USUAL } from '#shared/battle/terrain/kinds';
  import { formatDicePair } from '#shared/dice';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import { pageNumbers } from './numbers';

  const numbers = $derived.by(pageNumbers());
  const house = $derived(houseRulesIn(numbers));

  /** Effects that are explained in the same words share a line. */
  const EFFECT_LINES = [...new Set(EFFECT_KINDS.map((kind) => EFFECTS[kind].meaning))].map((meaning) => {
    const kinds = EFFECT_KINDS.filter((kind) => EFFECTS[kind].meaning === meaning);
    return [kinds.map((kind) => (isSized(kind) ? `${kind} N` : kind)).join(', '), meaning];
  });
</script>

{#snippet figure(name: HouseRule)}
  {#if name in house}<b>{numbers[name]} (house rule; printed: {PRINTED[name]})</b>{:else}{numbers[name]}{/if}
{/snippet}

<div class="reference">
  <section>
    <h2>1. Draw a card</h2>
    <p>
      See whether it triggers an event, the scenario’s or any unit’s. If it triggers several, you choose one. Both
      players draw from one deck, which is shuffled when it runs out.*
    </p>
  </section>
  <section>
    <h2>2. Take {house.actionsPerTurn ? `${house.actionsPerTurn} actions` : 'one action'}</h2>
    {#if house.actionsPerTurn}<p><b>House rule; printed: one.</b> A pass gives up the rest.</p>{/if}
    <h3>Move a unit that has no token</h3>
    <ul>
      <li>No part of its base goes further than its Move, so turning costs distance.</li>
      <li>It cannot cross impassable ground, or both enter and leave rough ground.</li>
      <li>It may pass through friends, but not enemies or walls.*</li>
      <li>It takes a yellow token.</li>
    </ul>
    <h3>Attack a target</h3>
    <ul>
      <li>Choose a primary and any supporters. None may have a token, and all must see each other and the target.</li>
      <li>There is no limit of range, unless a profile gives one.*</li>
      <li>
        Roll the primary’s two dice for the target’s type. <b>H</b> keeps the higher, <b>L</b> the lower, and <b>A</b> adds
        them.
      </li>
      <li>Add {@render figure('supportBonus')} for each supporter. The target takes the total as temporary damage.</li>
      <li>Every attacker takes a yellow token.</li>
      <li>If the dice match, apply the primary’s doubles effect.</li>
    </ul>
    <h3>Clear tokens</h3>
    <p>Take off all your yellow tokens, or one of your red tokens. You may also pass.*</p>
  </section>
  <section>
    <h2>3. Recover</h2>
    <p>
      Each of your units with temporary damage rolls its recovery die and sheds that much. What is left becomes
      permanent. Then remove each of your units that has {@render figure('destroyedAt')} or more permanent damage.
    </p>
  </section>
  <section>
    <h2>Crippled</h2>
    <p>
      With {@render figure('crippledAt')} or more damage of both kinds together, a unit moves at half speed, attacks with
      {formatDicePair(numbers.crippledAttack)}, and gets nothing for doubles. It still supports in full.*
    </p>
  </section>
  <section>
    <h2>Sight*</h2>
    <p>
      Look from the centre of one base to the centre of the other. Units never block the line; walls and solid pieces
      always do. You can see into and out of a piece that screens, but not across it. If either unit is on a raised
      piece, lower screens do not count.
    </p>
  </section>
  <section>
    <h2>Terrain*</h2>
    <table>
      <thead><tr><th>Usually</th><th>Going</th><th>Sight</th><th>Also</th></tr></thead>
      <tbody>
        {#each TERRAIN_KINDS as kind (kind)}
          {const { going, sight, raised, cover } = USUAL[kind]}
          <tr>
            <th>{capitalise(kind)}</th><td>{going}</td><td>{sight}</td><td>
              {raised ? 'raised' : cover ? 'cover' : ''}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p>A unit is in a piece when the centre of its base is. Cover counts only if the scenario says so.</p>
  </section>
  <section>
    <h2>Effects*</h2>
    <table>
      <tbody>
        {#each EFFECT_LINES as [name, meaning] (name)}<tr><th>{name}</th><td>{meaning}</td></tr>{/each}
      </tbody>
    </table>
    <p>
      <b>Nearby</b> is every other unit within {shownLength(numbers.nearbyCm)} of the target. The player whose turn it is
      chooses any
      <b>friend</b> or <b>enemy</b>.
    </p>
  </section>
  <section>
    <h2>Winning</h2>
    <p>
      Check the scenario’s conditions after every step; if both sides meet theirs at once, it is a draw.* You hold an
      objective while you have a unit in it and the enemy has none.
    </p>
  </section>
</div>
<p class="credit">
  * marks our ruling. An unofficial summary, in our own words, of “What’s Space Opera, Doc?” by Michael White.
</p>
