import { boxesMeet, type Box } from '#shared/geometry/points';
import { attackMarks, partiesTo } from './action-marks';
import { BoardLayer } from './board-layer';
import { needsOutlines, spaceAround, type BoardState } from './board-state';
import { deduplicate } from './deduplicate';
import type { Mark } from './marks';
import { samePose, type Placed } from './motion';
import { paintAttack } from './paint/attack';
import { paintFigures } from './paint/figures';
import { liesOver, paintOverMarks } from './paint/over-marks';
import { paintRemains, remainsBox, remainsIn, type Remains } from './paint/scars';
import { liesUnder, paintTrail, paintUnderMarks } from './paint/under-marks';
import {
  EVERYWHERE,
  fringed,
  marksIn,
  patchForMarks,
  patchForRemains,
  patchForTrails,
  patchUnder,
  type Trail,
} from './patches';

type Source = Pick<BoardLayer, 'copyTo'>;

interface Contents {
  moving: Placed[];
  /** How far through an attack is, from 0 to 1. */
  attack: number;
  /** The patch that has changed in the ground and the resting figures. */
  beneath: Box;
  /** The words that are there already, which the marks' labels keep clear of. */
  labels: Box[];
}

/** The latest move's trail, unless something has moved its figure since. */
function trailsOf({ scene, action }: BoardState): Trail[] {
  if (action?.kind !== 'move') return [];
  return scene.figures
    .filter(({ id, at, status }) => id === action.figure && (status === 'exited' || samePose(at, action.path.at(-1))))
    .map((figure) => ({ figure, path: action.path }));
}

/** Puts the ground and the resting figures together with all that changes often: marks, trails, moving figures and shots. */
export class Compositor {
  readonly layer = new BoardLayer();
  readonly #ground: Source;
  readonly #figures: Source;
  readonly #deduplicated = {
    under: deduplicate<Mark[]>(),
    over: deduplicate<Mark[]>(),
    remains: deduplicate<Remains[]>(),
  };
  /** What is on the layer. `spans` holds all that lies over the figures. */
  #drawn = { trails: [] as Trail[], under: [] as Mark[], remains: [] as Remains[], spans: [EVERYWHERE] };

  constructor(ground: Source, figures: Source) {
    this.#ground = ground;
    this.#figures = figures;
  }

  /** A step of a drag or an animation repaints only where the last one was drawn, and what has changed beneath. */
  draw(state: BoardState, { moving, attack, beneath, labels }: Contents): void {
    const { scene, action, viewport } = state;
    const { layer } = this;
    // The lines of an attack that is over would be taken for those of the order that is being planned.
    const isPast = action?.kind === 'attack' && action.damage !== null && attack >= 1 && needsOutlines(state);
    const parties = isPast ? null : partiesTo(action, scene.figures);
    const under = this.#deduplicated.under([
      ...(parties ? attackMarks(parties, attack < 1) : []),
      ...state.marks.filter(liesUnder),
    ]);
    const over = this.#deduplicated.over(state.marks.filter(liesOver));
    const remains = this.#deduplicated.remains(remainsIn(scene));
    const last = this.#drawn;
    // Moving figures count as inputs, so that the frame after an animation wipes its last step.
    const isStale = layer.takeInputs([scene.figures, action, attack, state.covered, under, over, remains, ...moving]);
    if (!isStale && beneath.left > beneath.right) return;

    const movers = moving.map((placed) => patchUnder(placed, viewport));
    const trails = trailsOf(state);
    const changed = [patchForTrails(last.trails, trails, viewport), patchForMarks(last.under, under, scene, viewport)];
    const scarred = patchForRemains(last.remains, remains, viewport);
    const patch = fringed([beneath, scarred, ...changed, ...movers, ...last.spans], viewport);
    layer.repaint(patch, (ctx) => {
      this.#ground.copyTo(ctx);
      paintRemains(
        ctx,
        viewport,
        scene.table,
        remains.filter((each) => boxesMeet(patch, remainsBox(viewport, each))),
      );
      for (const { figure, path } of trails) paintTrail(ctx, viewport, figure, path);
      paintUnderMarks(ctx, viewport, scene, moving.length > 0 ? under : marksIn(patch, under, scene, viewport), moving);
      this.#figures.copyTo(ctx);
    });
    layer.add((ctx) => {
      const space = spaceAround(state, [...state.covered, ...labels]);
      paintFigures(ctx, viewport, moving);
      const shots = parties ? [paintAttack(ctx, viewport, parties, attack, space)] : [];
      const spans = [...movers, ...shots, paintOverMarks(ctx, viewport, scene.table, over, space)];
      this.#drawn = { trails, under, remains, spans };
    });
  }
}
