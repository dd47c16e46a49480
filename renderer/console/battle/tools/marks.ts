// What the tools have the board draw.
import { numbersOf } from '#shared/battle/rule-numbers';
import type { BattleView } from '#shared/battle/views';
import type { Refusal } from '#shared/game/refusal';
import { centreOf } from '#shared/geometry/points';
import { cm } from '#shared/words';
import type { Mark } from '../../../board/marks';
import { declaredAttack, figureIn, onTableIn, readyIn, type BattleGame } from '../battle-game';
import type { MoveTool } from './move-tool.svelte';
import type { SelectTool } from './select-tool.svelte';
import { sightMarks } from '../../../board/sight-marks';

const hint = (figure: string): Mark => ({ kind: 'ring', figure, tone: 'go', faint: true });

/** A refusal at its spot on the table. Only the first is put into words. */
function refusalMarks(view: BattleView, refusals: readonly Refusal[]): Mark[] {
  return refusals.flatMap(({ code, who, piece, at, title }, index): Mark[] => {
    const [one, other] = who.map((id) => figureIn(view, id));
    const label = index === 0 ? title : undefined;
    if (!one) return [];
    if (!other || !['no-sight', 'out-of-range'].includes(code))
      return [{ kind: 'blocked', at: centreOf(one.at), label }];
    const line = {
      kind: 'line',
      from: centreOf(one.at),
      to: centreOf(other.at),
      tone: 'refuse',
      weight: 'normal',
    } as const;
    return [line, ...(piece ? [{ kind: 'piece', piece } as const] : []), { kind: 'blocked', at: at ?? line.to, label }];
  });
}

export function moveMarks(view: BattleView, { draft, preview, reach }: MoveTool): Mark[] {
  const figure = figureIn(view, draft?.unit);
  if (!draft || !figure) return [];
  const { refusals = [], legs = [], lengths = [], seenBy = [], alternative, command } = preview ?? {};
  const [refusal] = refusals;
  const leaving = preview?.exits && !refusal && command?.do === 'move';
  const at = (leaving ? command.path.at(-1) : undefined) ?? draft.pose;
  const instead = alternative?.command;
  const ambush = preview?.ambush?.by.some((id) => figureIn(view, id)) ? preview.ambush.at : undefined;
  const stop = instead?.do === 'move' ? instead.path.at(-1) : instead?.do === 'deploy' ? instead.at : ambush;
  const labels = lengths.map((length, leg) => cm(length - (lengths[leg - 1] ?? 0)));
  const inSight = onTableIn(view).filter(({ id }) => seenBy.includes(id));
  return [
    ...(reach ? [{ kind: 'area', region: reach } as const] : []),
    ...refusals.flatMap(({ piece }) => (piece ? [{ kind: 'piece', piece } as const] : [])),
    ...inSight.map(({ id }) => ({ kind: 'ring', figure: id, tone: 'plain', faint: true }) as const),
    ...(draft.purpose === 'move' ? [{ kind: 'path', legs, labels } as const] : []),
    { kind: 'ring', figure: figure.id, tone: 'go' },
    ...(stop ? [{ kind: 'stop', at: centreOf(stop) } as const] : []),
    {
      kind: 'ghost',
      figure,
      at,
      tone: refusal ? 'refuse' : 'go',
      label: leaving ? 'Leaves the table' : refusal?.title,
    },
  ];
}

function attackMarks(game: BattleGame, { hovered }: SelectTool): Mark[] {
  const { view } = game.now;
  const attack = declaredAttack(game);
  if (!attack || !view.attack) return [];
  const { lines, dice, joiners } = view.attack;
  return [
    ...lines.flatMap((line) => {
      const [from, to] = line.ends;
      if (to !== attack.target) return sightMarks(line, line.blocked ? 'normal' : 'thin');
      return from === attack.primary
        ? sightMarks(line, 'heavy', dice)
        : sightMarks(line, 'normal', `+${numbersOf(view.battle).supportBonus}`);
    }),
    ...[attack.primary, ...attack.support].map((figure) => ({ kind: 'ring', figure, tone: 'go' }) as const),
    ...Object.keys(joiners)
      .filter((id) => joiners[id]?.length === 0)
      .map(hint),
    ...(hovered && !game.objection ? refusalMarks(view, joiners[hovered] ?? []) : []),
    { kind: 'crosshair', figure: attack.target },
  ];
}

function choosingMarks(game: BattleGame, tool: SelectTool): Mark[] {
  const { view } = game.shown;
  const { selected, hovered, aim, sightLines } = tool;
  const stunned = onTableIn(view).filter(({ side, red }) => red && side === view.battle.side);
  const pickable = aim === 'clear-red' ? stunned : aim && !selected ? readyIn(view) : [];
  const pointed = game.objection ? undefined : sightLines.find(({ enemy }) => enemy === hovered);
  return [
    ...pickable.map(({ id }) => hint(id)),
    ...sightLines.flatMap((line) =>
      line === pointed || !line.blocked ? sightMarks(line, line === pointed ? 'normal' : 'thin') : [],
    ),
    ...(selected ? [{ kind: 'ring', figure: selected, tone: tool.primary ? 'go' : 'plain' } as const] : []),
    ...(pointed && !pointed.blocked ? [{ kind: 'crosshair', figure: pointed.enemy } as const] : []),
  ];
}

export function selectMarks(game: BattleGame, tool: SelectTool): Mark[] {
  const { hovered, selected, offered } = tool;
  return [
    ...(declaredAttack(game) ? attackMarks(game, tool) : choosingMarks(game, tool)),
    ...offered.map((figure) => ({ kind: 'ring', figure, tone: 'go' }) as const),
    ...(hovered && hovered !== selected
      ? [{ kind: 'ring', figure: hovered, tone: 'plain', faint: true } as const]
      : []),
    ...refusalMarks(game.now.view, game.past ? [] : (game.objection?.refusals ?? [])),
  ];
}
