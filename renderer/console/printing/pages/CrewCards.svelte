<script lang="ts">
  import type { Party } from '#shared/campaign/model';
  import { DIFFICULTIES } from '#shared/scuffle/terms';
  import { capitalise, isolate } from '#shared/words';
  import { portraitUrl } from '../../../ui/scuffle/portrait';

  let { party }: { party: Party } = $props();

  /** More would not fit in a row, so only the figure is printed. */
  const MOST_STARS = 8;
  const STAR = 'M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.1-6.2-3.6-6.2 3.6 1.4-7.1L2 9.4l7-.8Z';
</script>

{#snippet entries(title: string, items: string[])}
  <div class="entries">
    <h3>{title}</h3>
    <p>
      {#each items as item, index (index)}{index > 0 ? ', ' : ''}<bdi>{item}</bdi>{/each}
    </p>
  </div>
{/snippet}

<div class="crew">
  {#each party.crew as hero (hero.id)}
    <article class="hero">
      <header>
        <img src={portraitUrl(hero.portrait)} alt="" />
        <div>
          <h2><bdi>{hero.name}</bdi></h2>
          <p class="faint">
            {#if hero.player}Played by <bdi>{hero.player}</bdi>.{/if} Deals {hero.harm} Harm.
          </p>
          <p class="stars">
            <b>Gumption</b>
            {#if hero.max <= MOST_STARS}
              {#each { length: hero.max }, star (star)}
                <svg class={{ full: star < hero.gumption }} viewBox="0 0 24 24"><path d={STAR} /></svg>
              {/each}
            {/if}
            {hero.gumption} of {hero.max}
          </p>
        </div>
      </header>
      {@render entries('Knacks', hero.knacks)}
      {@render entries(
        'Gear',
        hero.gear.map(({ name, harm }) => (harm === null ? name : `${isolate(name)} (${harm} Harm)`)),
      )}
      {@render entries('Conditions', hero.conditions)}
      <footer>
        <b>d20:</b>
        {DIFFICULTIES.map((rung) => `${capitalise(rung)} ${party.ladder[rung]}`).join(' · ')}<br />
        <b>d6:</b> a Snag on 1–2, a Benefit on 5–6
      </footer>
    </article>
  {/each}
</div>
