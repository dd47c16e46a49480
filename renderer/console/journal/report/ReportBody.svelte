<script lang="ts">
  import { RED_AND_BLUE } from '#shared/battle/factions';
  import type { Face, Report } from '#shared/campaign/journal';
  import { standingUnder } from '#shared/campaign/standing';
  import { isDrawn } from '#shared/scuffle/looks';
  import { isolate } from '#shared/words';
  import { colourStyle } from '../../../ui/factions.svelte';
  import { backdropUrl } from '../../../ui/scuffle/backdrop';
  import { portraitUrl } from '../../../ui/scuffle/portrait';

  interface Props {
    report: Report;
    boards: { caption: string; picture: string }[];
    /** The board at each turning point that has one. */
    points: (string | undefined)[];
  }

  let { report, boards, points }: Props = $props();

  const faceUrl = ({ portrait, out }: Face) =>
    portrait.kind === 'picture' ? report.pictures[portrait.picture] : portraitUrl(portrait, out ? 'out' : 'ready');

  const date = $derived(new Date(report.playedAt).toLocaleDateString('en-GB', { dateStyle: 'long' }));
  const backdrop = $derived(
    report.backdrop && (isDrawn(report.backdrop) ? backdropUrl(report.backdrop) : report.pictures[report.backdrop]),
  );
</script>

<header>
  <p>{[report.campaign, report.mission, date].filter(Boolean).map(isolate).join(' · ')}</p>
  <h1 dir="auto">{report.title}</h1>
  <p>
    {#if report.standing.result}<b>{report.standing.result.label}.</b>{/if}
    {standingUnder(report)}
  </p>
  {#if report.secrets}<p class="secret">The referee’s copy: it holds secrets.</p>{/if}
</header>
{#if backdrop}<img class="backdrop" src={backdrop} alt="The scene" />{/if}
<section class="boards">
  {#each boards as { caption, picture } (caption)}
    <figure>
      <img src={picture} alt="The battlefield" />
      <figcaption>{caption}</figcaption>
    </figure>
  {/each}
</section>
<section class="faces">
  {#each report.faces as { name, portrait, out, detail }, index (index)}
    <figure>
      <img src={faceUrl({ name, portrait, out })} alt="" />
      <figcaption><b dir="auto">{name}</b><br />{out ? 'Taken Out' : detail}</figcaption>
    </figure>
  {/each}
</section>
{#if report.turningPoints.length > 0}
  <h2>Turning points</h2>
  <section class="points">
    {#each report.turningPoints as { when, text, face }, index (index)}
      <figure class={{ told: !points[index] }}>
        {#if points[index]}<img src={points[index]} alt="The battlefield" />{/if}
        {#if face}<img src={faceUrl(face)} alt="" />{/if}
        <figcaption><b>{when}</b> {text}</figcaption>
      </figure>
    {/each}
  </section>
{/if}
<section class="tables">
  {#each report.tables as { caption, head, rows }, index (index)}
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {#each head as cell (cell)}<th>{cell}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, number (number)}<tr>
            {#each row as cell, column (column)}<td>{cell}</td>{/each}
          </tr>{/each}
      </tbody>
    </table>
  {/each}
</section>
{#each report.notes as note, index (index)}<p class="secret" style:unicode-bidi="plaintext">{note}</p>{/each}
<h2>Step by step</h2>
<ol style={colourStyle(report.factions ?? RED_AND_BLUE)}>
  {#each report.log as { turn, by, text, override }, index (index)}
    <li data-by={by}>
      <b>{turn || '–'}</b><span>
        {#if override}<i>Referee:</i>{/if}
        {text}
      </span>
    </li>
  {/each}
</ol>
<footer>Made with Space Opera Referee</footer>
