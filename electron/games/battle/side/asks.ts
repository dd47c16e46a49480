// What a side is asked, and when it is kept waiting for a step that it may not follow.
import type { SideAsk } from '#shared/battle/side-play';
import { SIDES, type Side } from '#shared/battle/terms';
import { DECK } from '#shared/cards';
import type { Ask } from '#shared/game/asks';
import { keysOf } from '../../../engine/answers';
import { aliasOf } from '../views/aliases';
import type { BattleGame, KnownBattle } from '../views/history';

/** These are seen on the group's own table, and the referee says them. */
const REFEREES_TO_SAY = ['nearby', 'holder', 'entry'];

/**
 * Whether the battle is waiting for something that the side does not know of. Such a pause is itself a secret: an unseen
 * unit's recovery, or a hidden minefield's dice.
 */
export function waitsOnSecret({ underWay: whole }: BattleGame, { underWay: known }: KnownBattle): boolean {
  if (!whole?.open) return false;
  if (!known?.open || known.open.about !== whole.open.about) return true;
  const truly = keysOf(whole.open).filter((key) => !(key in whole.answers));
  const left = keysOf(known.open).filter((key) => !(key in known.answers));
  return left.length === 0 || !left.every((key) => truly.includes(key));
}

/** The part of the open ask that is the side's to answer, with its true keys. */
export function ownAsk({ state, underWay }: KnownBattle, side: Side): Ask | null {
  if (!underWay?.open) return null;
  const { open, command, answers } = underWay;
  const isDiceOff = command.do === 'dice-off';
  if (state.side !== side && !isDiceOff) return null;
  if (open.kind !== 'roll') return open.kind === 'choice' && REFEREES_TO_SAY.includes(open.of) ? null : open;
  const dice = open.dice.filter(({ key }, index) => !(key in answers) && (!isDiceOff || SIDES[index] === side));
  return dice.length > 0 ? { ...open, dice } : null;
}

export function askShown(known: KnownBattle, side: Side): SideAsk | null {
  const ask = ownAsk(known, side);
  const figureOf = (id = ''): { figure?: string } => {
    const figure = aliasOf(known.state, id);
    return figure ? { figure } : {};
  };
  switch (ask?.kind) {
    case 'card':
      return { kind: 'card', title: ask.title, left: DECK.length - ask.drawn.length };
    case 'roll': {
      const dice = ask.dice.map(({ die, label, who }) => ({ die, label, ...figureOf(who) }));
      return { kind: 'roll', title: ask.title, detail: ask.detail, dice };
    }
    case 'choice': {
      const options = ask.options.map(({ id, label, detail }) => ({ label, detail, ...figureOf(id) }));
      return { kind: 'choice', title: ask.title, options };
    }
    default:
      return null;
  }
}
