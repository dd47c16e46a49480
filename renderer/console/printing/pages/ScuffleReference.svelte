<script lang="ts">
  import type { Party } from '#shared/campaign/model';
  import { DIFFICULTIES, OUTLOOK_NAMES, OUTLOOK_ROLLS, OUTLOOKS, STARTING_GUMPTION } from '#shared/scuffle/terms';
  import { capitalise } from '#shared/words';

  let { ladder }: { ladder: Party['ladder'] } = $props();

  const SITUATIONS = [
    ['1–2', 'Pinned Down', 'Defend'],
    ['3–4', 'Trading Blows', 'Defend, Counterattack or Both'],
    ['5–6', 'In The Clear', 'Act'],
  ];
  const RESPONSES = [
    ['Defend', 'No Harm', 'Take Harm'],
    ['Counterattack', 'Take Harm and deal Harm', 'Take Harm'],
    ['Both, a step harder', 'Deal Harm', 'Take Harm'],
    ['Act', 'Deal Harm', 'Nothing'],
  ];
</script>

{#snippet table(headings: string[], rows: string[][])}
  <table>
    <thead>
      <tr>
        {#each headings as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [first, ...cells] (first)}
        <tr>
          <th>{first}</th>{#each cells as cell, index (index)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<div class="reference roomy">
  <section>
    <h2>1. How’s It Lookin’?</h2>
    <p>The referee judges how things stand for the whole team, and every hero still in the fight rolls.</p>
    {@render table(
      ['Outlook', 'Roll'],
      OUTLOOKS.map((outlook) => [OUTLOOK_NAMES[outlook], OUTLOOK_ROLLS[outlook]]),
    )}
  </section>
  <section>
    <h2>2. Lowest die first</h2>
    {@render table(['Die', 'You are', 'You may'], SITUATIONS)}
    <p>The referee sets the scene, you say what you do, and you hear the difficulty and the risk before you roll.</p>
  </section>
  <section>
    <h2>3. Roll a d20 and a d6</h2>
    {@render table(
      ['Difficulty', 'The d20 needs*'],
      DIFFICULTIES.map((rung) => [capitalise(rung), `${ladder[rung]} or more`]),
    )}
    <p>
      An opponent is usually Tricky*, and a Scary one is Hard. A Knack, the right gear or a good idea makes it a step
      easier, if the referee agrees.
    </p>
  </section>
  <section>
    <h2>4. What comes of it*</h2>
    {@render table(['Response', 'Success', 'Failure'], RESPONSES)}
    <p>A counterattack or an action can be spent on something else, such as a rescue, and then deals no Harm.</p>
    <p>When every hero has gone, start a new round with a fresh outlook.</p>
  </section>
  <section>
    <h2>Snags and Benefits</h2>
    <p>
      On the d6, 1 or 2 is a <b>Snag</b> and 5 or 6 a <b>Benefit</b>, whatever the d20 did.* Either can change the Harm,
      or be anything that suits the scene.
    </p>
    <p>Each Snag adds 1 <b>Heat</b> to the mission. The more Heat there is, the nastier the Snags become.</p>
  </section>
  <section>
    <h2>Gumption and Harm</h2>
    <p>
      Gumption is the will to go on, and a hero starts with {STARTING_GUMPTION}. Harm takes it away, whether it comes
      from a blade or a cutting remark. On 0 you are <b>Taken Out</b>.
    </p>
    <p>
      A hero deals 1 Harm, or more with the right gear.* Opponents never roll.* Blows land together, so a hero who falls
      still strikes back.*
    </p>
  </section>
</div>
<p class="credit">
  * marks our ruling. An unofficial summary, in our own words, of the Scuffle in Space Aces: VOY by T-Rex Games.
</p>
