// What the board draws of what a side has in hand.
import type { Mark } from '../../board/marks';
import { ghostMarks, heldMarks, refusalMarks, rulerMark } from '../../board/order-marks';
import { sightMarks } from '../../board/sight-marks';
import { figureOrMarker, type DraftOf } from './draft';
import type { SidePlay } from './side-play.svelte';

const ring = (figure: string, faint = false): Mark => ({ kind: 'ring', figure, tone: 'go', faint });

function attackMarks(play: SidePlay, { primary, support, target }: DraftOf<'attack'>): Mark[] {
  const tried = play.tried('attack');
  const { lines = [], joiners = {} } = tried?.plan ?? {};
  return [
    ...lines.flatMap((line) =>
      line.blocked
        ? []
        : sightMarks(line, line.ends[1] !== target ? 'thin' : line.ends[0] === primary ? 'heavy' : 'normal'),
    ),
    ...[primary, ...support].map((id) => ring(id)),
    ...Object.keys(joiners).flatMap((id) => (joiners[id]?.length === 0 ? ring(id, true) : [])),
    { kind: 'crosshair', figure: target },
    ...refusalMarks(play.view.shown.scene, tried?.refusals ?? []),
  ];
}

function rulerMarks(play: SidePlay, { ends: [from, to] }: DraftOf<'ruler'>): Mark[] {
  if (!from || !to) return from ? [{ kind: 'stop', at: from }] : [];
  const blocked = play.isTried ? play.tried('sight')?.blocked : null;
  return [
    rulerMark(from, to),
    ...(blocked
      ? [{ kind: 'piece', piece: blocked.piece } as const, { kind: 'blocked', at: blocked.at } as const]
      : []),
  ];
}

function askMarks({ ask, option }: SidePlay): Mark[] {
  if (ask?.kind === 'choice')
    return ask.options.flatMap(({ figure }, place) => (figure ? ring(figure, place !== option) : []));
  return ask?.kind === 'roll' ? ask.dice.flatMap(({ figure }) => (figure ? ring(figure) : [])) : [];
}

export function marksOf(play: SidePlay): Mark[] {
  const { view, draft } = play;
  if (play.ask) return askMarks(play);
  const figure = 'unit' in draft ? figureOrMarker(view, draft.unit) : undefined;
  switch (draft.is) {
    case 'unit': {
      const { reach = null, targets = null } = play.tried('unit') ?? {};
      return figure?.status === 'on-table' ? heldMarks(view.shown.scene, figure, reach, targets) : [];
    }
    case 'move': {
      const tried = play.tried('move');
      return figure && tried ? ghostMarks(figure, tried.shown, tried.reach) : [ring(draft.unit)];
    }
    case 'attack':
      return attackMarks(play, draft);
    case 'ruler':
      return rulerMarks(play, draft);
    case 'plain':
      return draft.command.do === 'set-door' ? [{ kind: 'piece', piece: draft.command.wall }] : [];
    case 'nothing':
      return [];
  }
}
