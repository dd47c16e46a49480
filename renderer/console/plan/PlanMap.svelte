<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Route from '@lucide/svelte/icons/route';
  import type { Place, Plan } from '#shared/plan/model';
  import { MOST_PLACES } from '#shared/plan/terms';
  import ChartMap from '../../board/chart/ChartMap.svelte';
  import { DRAG_PIXELS } from '../editing/nudging';
  import { ARROWS, keyMap, onKey } from '../shell/keys.svelte';
  import { freeSpot, newPlace, onMap, withoutPlace, withPath, withPlace } from './edits';
  import type { PlanDraft } from './plan-draft.svelte';

  let { draft, plan, chosen = $bindable() }: { draft: PlanDraft; plan: Plan; chosen?: string } = $props();

  const NUDGE = 0.01;
  /** As a share of the map: a path that is let go this near a place joins it. */
  const NEAR = 0.06;

  let frame: HTMLElement;
  let drag = $state.raw<{ of: 'place' | 'path'; place: Place; from: PointerEvent; to?: Place['at'] } | null>(null);

  const placeWith = (id?: string) => plan.places.find((each) => each.id === id);
  const drawn = $derived(draft.progress.places.map(({ id }) => placeWith(id)));
  const selected = $derived(placeWith(chosen));
  const isFull = $derived(plan.places.length >= MOST_PLACES);

  function spotOf({ clientX, clientY }: MouseEvent): Place['at'] {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return onMap([(clientX - left) / width, (clientY - top) / height]);
  }

  function add(at?: Place['at'], from?: Place): void {
    if (isFull) return;
    const place = newPlace(plan, at ?? freeSpot(plan, from?.at));
    const grown = { ...plan, places: [...plan.places, place] };
    draft.change(from ? withPath(grown, from, place.id) : grown, 'Add a place');
    chosen = place.id;
  }

  function press(of: 'place' | 'path', place: Place, event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { of, place, from: event };
    chosen = place.id;
  }

  function move(event: PointerEvent): void {
    if (!drag || (!drag.to && Math.hypot(event.x - drag.from.x, event.y - drag.from.y) < DRAG_PIXELS)) return;
    drag = { ...drag, to: spotOf(event) };
  }

  function release(): void {
    const { of, place: held, to } = drag ?? {};
    const place = placeWith(held?.id);
    drag = null;
    if (place && of === 'path' && !to) add(undefined, place);
    if (!place || !to) return;
    const met = plan.places.find(({ at }) => Math.hypot(at[0] - to[0], at[1] - to[1]) < NEAR);
    if (of === 'place') draft.change(withPlace(plan, place.id, { at: to }), 'Move a place');
    else if (!met) add(to, place);
    else if (met !== place) draft.change(withPath(plan, place, met.id), 'Add a path');
  }

  function nudge({ id, at }: Place, [dx, dy]: readonly [number, number]): void {
    draft.changePlace(id, { at: onMap([at[0] + dx * NUDGE, at[1] + dy * NUDGE]) }, 'Move a place', 'nudge');
  }

  onKey(
    'screen',
    keyMap(() => {
      const place = selected;
      if (!place) return {};
      return {
        ...Object.fromEntries(Object.entries(ARROWS).map(([key, way]) => [key, () => nudge(place, way)])),
        escape: () => void (drag ? (drag = null) : (chosen = undefined)),
        delete: () => draft.change(withoutPlace(plan, place.id), 'Remove a place'),
      };
    }),
  );
</script>

<section class="stack" aria-label="The map">
  <div class="room grow">
    <!-- svelte-ignore a11y_no_static_element_interactions (the button below and the keys do the same) -->
    <div
      class="frame"
      bind:this={frame}
      ondblclick={(event) => !(event.target as Element).closest('button') && add(spotOf(event))}
      onpointerdown={({ target }) => !(target as Element).closest('button') && (chosen = undefined)}
      onpointermove={move}
      onpointerup={release}
      onpointercancel={() => (drag = null)}
    >
      <ChartMap
        chart={draft.progress.chart}
        places={drawn.map((place) => (drag?.of === 'place' && drag.place.id === place?.id && drag.to) || place?.at)}
      >
        {#snippet over(index)}
          {const place = $derived(drawn[index])}
          {#if place}
            <button
              class="grip"
              aria-label={place.name || 'A place'}
              aria-pressed={place.id === chosen}
              onpointerdown={(event) => press('place', place, event)}
              onclick={({ detail }) => detail === 0 && (chosen = place.id)}
            ></button>
            {#if place.id === chosen}
              <button
                class="handle"
                aria-label="Add a place that follows"
                title="Click for the next place, or drag to another place for a path"
                onpointerdown={(event) => press('path', place, event)}
                onclick={({ detail }) => detail === 0 && add(undefined, place)}
              >
                <Route />
              </button>
            {/if}
          {/if}
        {/snippet}
        {#if drag?.of === 'path' && drag.to}
          {const [[x1, y1], [x2, y2]] = $derived([drag.place.at, drag.to])}
          <svg aria-hidden="true"><line x1="{100 * x1}%" y1="{100 * y1}%" x2="{100 * x2}%" y2="{100 * y2}%" /></svg>
        {/if}
      </ChartMap>
    </div>
  </div>
  <div class="row-of">
    <p class="small muted grow">
      {selected
        ? 'Drag it to move it. Click its handle for the next place, or drag the handle to another for a path.'
        : 'Double-click the map to add a place. Click a place to prepare it.'}
    </p>
    <button class={['button', { main: plan.places.length === 0 }]} disabled={isFull} onclick={() => add()}>
      <Plus />Add a place
    </button>
  </div>
</section>

<style>
  section {
    padding: var(--space-3);
  }
  .room {
    display: grid;
    container-type: size;
    place-content: center;
  }
  .frame {
    width: min(100cqw, 100cqh * 4 / 3);
    border-radius: var(--radius-card);
    overflow: hidden;
  }
  .grip,
  .handle {
    position: absolute;
    border-radius: 50%;
    touch-action: none;
  }
  .grip {
    cursor: grab;
    inset: -0.35em;
  }
  .grip[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 5px var(--text);
  }
  .handle {
    top: -0.9em;
    right: -1.3em;
    display: grid;
    width: 28px;
    height: 28px;
    background: var(--go);
    color: var(--ink);
    cursor: crosshair;
    font-size: var(--size-body);
    place-content: center;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
    stroke: var(--go);
    stroke-dasharray: 1 10;
    stroke-linecap: round;
    stroke-width: 5;
  }
</style>
