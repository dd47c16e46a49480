// What the tools have the board draw.
import { moveShown } from '#shared/battle/move-shown';
import { numbersOf } from '#shared/battle/rule-numbers';
import { figureIn, type BattleView } from '#shared/battle/views';
import { centreOf } from '#shared/geometry/points';
import type { Mark } from '../../../board/marks';
import { ghostMarks, refusalMarks } from '../../../board/order-marks';
import { declaredAttack, onTableIn, readyIn, type BattleGame } from '../battle-game';
import type { MoveTool } from './move-tool.svelte';
import type { SelectTool } from './select-tool.svelte';
import { sightMarks } from '../../../board/sight-marks';

const hint = (figure: string): Mark => ({ kind: 'ring', figure, tone: 'go', faint: true });

export function moveMarks(view: BattleView, { draft, preview, reach }: MoveTool): Mark[] {
  const figure = figureIn(view, draft?.unit);
  if (!draft || !figure) return [];
  const move = moveShown(draft.pose, preview);
  const ambush = preview?.ambush?.by.some((id) => figureIn(view, id)) ? centreOf(preview.ambush.at) : null;
  return ghostMarks(figure, { ...move, stop: move.stop ?? ambush }, reach);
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
    ...(hovered && !game.objection ? refusalMarks(view.scene, joiners[hovered] ?? []) : []),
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
    ...refusalMarks(game.now.view.scene, game.past ? [] : (game.objection?.refusals ?? [])),
  ];
}
