<script lang="ts">
  import { markedAreas } from '#shared/battle/areas';
  import { does, factionOf } from '#shared/battle/factions';
  import { bandsOf, gridOf } from '#shared/battle/grid';
  import type { Scenario, Piece, Pin, Wall } from '#shared/battle/model';
  import type { Edge } from '#shared/battle/terms';
  import { isRoad, stacked } from '#shared/battle/terrain/kinds';
  import { regionsOf } from '#shared/battle/zones';
  import { extent, footprint } from '#shared/geometry/bases';
  import { boxAround, boxCentre, boxesMeet, type Point } from '#shared/geometry/points';
  import { capitalise } from '#shared/words';
  import type { ReadyForce } from '../forces';
  import { BORDER_MM, type MapScale } from '../map-scale';
  import { wallsByStyle } from './wall-styles';

  interface Props {
    scenario: Scenario;
    scale: MapScale;
    forces: ReadyForce[];
    pins: Pin[];
    backdrop?: string;
  }

  let { scenario, scale, forces, pins, backdrop }: Props = $props();

  // One unit of the drawing is a millimetre of paper.
  const { mm } = $derived(scale);
  const { table } = $derived(scenario);
  const width = $derived(table.width * mm);
  const height = $derived(table.height * mm);
  const sheet = $derived([width + 2 * BORDER_MM, height + 2 * BORDER_MM]);
  const { columns, rows } = $derived(bandsOf(gridOf(table)));
  const { zones, exits } = $derived(regionsOf(scenario));

  /** A smaller piece has no room for its name. */
  const LEAST_LABELLED_MM = 9;
  const HALF_LINE_MM = 1.8;

  const bases = $derived(
    forces.flatMap(({ units }) => units.map(({ profile, at }) => extent(footprint(profile.base, at)))),
  );

  const points = (outline: readonly Point[]) => outline.map(([x, y]) => `${x * mm},${y * mm}`).join(' ');
  const pathOf = (walls: Wall[]) => walls.map((wall) => `M${points(wall.points)}`).join('');

  function labelOf({ outline, kind, name, objective }: Piece) {
    const box = boxAround(outline);
    const { left, right } = box;
    const isPlain = !name && !objective && (isRoad({ kind }) || (right - left) * mm < LEAST_LABELLED_MM);
    const text = isPlain ? '' : `${objective ? '★ ' : ''}${name ?? capitalise(kind)}`;
    const [x, y] = boxCentre(box);
    // It goes below any unit that stands on it.
    const line = { left, right, top: y - HALF_LINE_MM / mm, bottom: y + HALF_LINE_MM / mm };
    const below = bases.filter((base) => boxesMeet(base, line)).map(({ bottom }) => bottom * mm + HALF_LINE_MM);
    return { x: x * mm, y: Math.min(height - HALF_LINE_MM, Math.max(y * mm, ...below)), text };
  }

  const alongEdge = (edge: Edge) =>
    ({
      north: { place: `translate(${width / 2} 0)`, length: width },
      east: { place: `translate(${width} ${height / 2}) rotate(90)`, length: height },
      south: { place: `translate(${width / 2} ${height})`, length: width },
      west: { place: `translate(0 ${height / 2}) rotate(-90)`, length: height },
    })[edge];
</script>

<svg
  class={['map', { pictured: backdrop }]}
  width="{sheet[0]}mm"
  height="{sheet[1]}mm"
  viewBox="{-BORDER_MM} {-BORDER_MM} {sheet.join(' ')}"
>
  <clipPath id="table"><rect {width} {height} /></clipPath>
  <g clip-path="url(#table)">
    {#if backdrop}<image href={backdrop} {width} {height} preserveAspectRatio="none" />{/if}
    {#each zones as { side, outline } (side)}<polygon class="zone {side}" points={points(outline)} />{/each}
    {#each stacked(table.terrain) as piece, index (index)}
      <polygon class={['piece', piece.kind, piece.going]} points={points(piece.outline)} />
    {/each}
    {#each table.terrain.filter(({ objective }) => objective) as { outline }, index (index)}
      <polygon class="objective" points={points(outline)} />
    {/each}
    <path class="grid" d={columns.map(({ from }) => `M${from * mm} 0V${height}`).join('')} />
    <path class="grid" d={rows.map(({ from }) => `M0 ${from * mm}H${width}`).join('')} />
    {#each zones as { side, outline } (side)}<polygon class="limit {side}" points={points(outline)} />{/each}
    {#each wallsByStyle(table.walls) as { name, classes, walls } (name)}<path
        class={classes}
        d={pathOf(walls)}
      />{/each}
    {#each markedAreas(scenario) as { name, outline, secret }, index (index)}
      {const { left, top, right } = $derived(boxAround(outline))}
      <polygon class={['marked', { unknown: secret }]} points={points(outline)} />
      <text class="label" x={((left + right) / 2) * mm} y={top * mm + 3}>{name}</text>
    {/each}
    {#each table.terrain.map(labelOf) as { x, y, text }, index (index)}<text class="label" {x} {y}>{text}</text>{/each}
  </g>
  <rect class="frame" {width} {height} />
  {#each columns as { name, from, to } (name)}<text x={((from + to) / 2) * mm} y="-3">{name}</text>{/each}
  {#each rows as { name, from, to } (name)}<text x="-3.4" y={((from + to) / 2) * mm}>{name}</text>{/each}
  {#each exits as { side, edge }, index (index)}
    {const { place, length } = $derived(alongEdge(edge))}
    {const inwards = $derived((edge === 'south' ? -1 : 1) * (side === 'red' ? 1 : 2))}
    <g class={side} transform={place}>
      <path class="exit" d="M{-length / 2} {0.5 * inwards}h{length}" />
      <text class="label" x={(side === 'red' ? -length : length) / 4} y={3 * Math.sign(inwards)}>
        {does(factionOf(scenario, side), 'leaves')} here
      </text>
    </g>
  {/each}
  {#each forces as { side, units } (side)}
    {#each units as { at, profile, mark, hidden } (mark)}
      {const { core, radius } = $derived(footprint(profile.base, at))}
      <g class={['miniature', side, { hidden }]}>
        {#if radius > 0}<circle cx={at[0] * mm} cy={at[1] * mm} r={radius * mm} />{:else}
          <polygon points={points(core)} />
        {/if}
        <text x={at[0] * mm} y={at[1] * mm}>{mark}</text>
      </g>
    {/each}
  {/each}
  {#each pins as { at: [x, y] }, index (index)}
    <g class="pin" transform="translate({x * mm} {y * mm})"><circle r="2.6" /><text>S{index + 1}</text></g>
  {/each}
</svg>
