// What the TV shows of the referee's hand. The console says only what is held; the rules are asked afresh, of the
// battle as the viewer knows it, so a hidden unit bends no route, notches no reach and refuses nothing.
import type { Hand } from '#shared/api/overlay';
import type { Battle, Unit } from '#shared/battle/model';
import { endOf, moveShown, type MoveShown, type RefusalShown } from '#shared/battle/move-shown';
import { hasToken } from '#shared/battle/terms';
import type { Followed, HeldUnit } from '#shared/overlay';
import { reachOf } from '../routes/reach';
import { targetsOf } from '../rules/choices';
import { attackOdds } from '../rules/odds';
import { previewMove } from '../rules/previews';
import { battleRules } from '../rules/rules';
import { findUnit, idsOf, isOnTable } from '../rules/units';
import { aliasOf } from './aliases';
import { eventsOf, type KnownBattle } from './history';

/** Aliases end in a number, so the shorter comes first. */
const aliasesOf = (battle: Battle, ids: readonly string[]): string[] =>
  ids.map((id) => aliasOf(battle, id)).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));

/** Only the first is told: it is the one in words on the console's board. */
const toldOf = (battle: Battle, refusals: readonly RefusalShown[]): RefusalShown[] =>
  refusals.slice(0, 1).map(({ code, title, text, who, piece, at }) => ({
    code,
    title,
    text,
    piece,
    at,
    who: who.map((id) => aliasOf(battle, id)),
  }));

function moveOf(battle: Battle, unit: Unit, draft: Hand['draft']): MoveShown | null {
  // The console lets go a moment after the move is made.
  if (draft?.command.unit !== unit.id || draft.from.join() !== unit.at.join()) return null;
  const pose = endOf(draft.command);
  if (!pose || battle.tape || !isOnTable(unit)) return null;
  const shown = moveShown(pose, previewMove(battle, draft.command));
  return { ...shown, seenBy: aliasesOf(battle, shown.seenBy), refusals: toldOf(battle, shown.refusals) };
}

function heldOf(battle: Battle, unit: Unit, { draft, attack }: Hand): HeldUnit {
  const move = moveOf(battle, unit, draft);
  const mayAct = battle.phase === 'action' && unit.side === battle.side && isOnTable(unit) && !hasToken(unit);
  const onBoard = mayAct && !battle.tape;
  const isKnown = (id: string): boolean => findUnit(battle, id) !== undefined;
  const tried = attack && isKnown(attack.primary) && isKnown(attack.target) && !move ? attack : null;
  return {
    figure: aliasOf(battle, unit.id),
    profile: unit.profile,
    reach: onBoard ? reachOf(battle, unit, (move && draft?.waypoints) ?? [], (move ?? unit).at[2]) : null,
    targets: onBoard && !move ? aliasesOf(battle, idsOf(targetsOf(battle, unit))) : null,
    move,
    refusals: tried
      ? toldOf(battle, battleRules.check(battle, { ...tried, support: tried.support.filter(isKnown) }))
      : [],
  };
}

export function followedOf({ state: battle, underWay }: KnownBattle, given: Hand | null): Followed | null {
  const hand = given?.turn === battle.turn && !battle.result ? given : null;
  const taken = hand && findUnit(battle, hand.unit);
  // In a double-blind battle, the moves that a side only thinks of are its own business.
  const unit = battle.belief && battle.belief.of !== taken?.side ? null : taken;
  if (underWay?.command.do === 'attack' && eventsOf(underWay.events, 'attacked').length === 0) {
    const held = hand && unit && heldOf(battle, unit, hand);
    // A supporter or another target that is refused leaves the attack standing.
    const refusals = held?.refusals ?? [];
    if (!held?.move) return { kind: 'hand', odds: attackOdds(battle, underWay.command), refusals };
  } else if (underWay && underWay.open?.kind !== 'card') return null;
  return hand && unit ? { kind: 'hand', ...heldOf(battle, unit, hand) } : null;
}
