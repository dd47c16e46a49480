// What a side's own device is shown of a battle, and what it may send. Units go by the side's own names for them.
import { z } from 'zod';
import type { Die } from '../dice';
import type { Verdict } from '../game/refusal';
import type { LogLine } from '../game/views';
import type { Region } from '../geometry/polygons';
import { card, id, point, pose } from '../schemas';
import { attack, ORDERS } from './commands';
import type { Profile } from './model';
import type { MoveShown } from './move-shown';
import { MOST_STOPS, type Side } from './terms';
import type { AttackPlan, BattlePlan, BattlePublicView, SightLine } from './views';

export const sideCommand = z.discriminatedUnion('do', ORDERS);

/** An answer is to whatever the side is being asked, so that it needs no key. */
export const sideOrder = z.discriminatedUnion('do', [
  ...ORDERS,
  z.object({ do: z.literal('ready'), ready: z.boolean() }),
  z.object({ do: z.literal('chance') }),
  z.object({ do: z.literal('faces'), faces: z.array(z.int()).min(1).max(1000) }),
  z.object({ do: z.literal('card'), card }),
  z.object({ do: z.literal('choose'), option: z.int().min(0) }),
]);

/** A question that changes nothing, and may be asked out of turn. */
export const sideTrial = z.discriminatedUnion('try', [
  z.object({ try: z.literal('unit'), unit: id }),
  /** In set-up it is a placing at the last stop. */
  z.object({ try: z.literal('move'), unit: id, stops: z.array(pose).min(1).max(MOST_STOPS) }),
  attack.omit({ do: true }).extend({ try: z.literal('attack') }),
  z.object({ try: z.literal('sight'), from: point, to: point }),
  z.object({ try: z.literal('log') }),
]);

export type SideCommand = z.infer<typeof sideCommand>;
export type SideOrder = z.infer<typeof sideOrder>;
export type SideTrial = z.infer<typeof sideTrial>;
export type SideLogLine = Pick<LogLine, 'turn' | 'by' | 'text'>;

/** What each kind of trial gives. Those about a unit give null if the side knows of no such unit on the table. */
export interface TrialResults {
  unit: { reach: Region | null; targets: string[] } | null;
  move: (Verdict<SideCommand> & { command: SideCommand; shown: MoveShown; reach: Region | null }) | null;
  /** `strike` is "2d6A + 2", and `words` says how to roll it. */
  attack: (Verdict<SideCommand> & { plan: AttackPlan; strike: string; words: string }) | null;
  sight: SightLine;
  log: SideLogLine[];
}

/** What the side itself has to answer. Of a roll, it has the dice that are still to come. */
export type SideAsk = { title: string } & (
  | { kind: 'card'; left: number }
  | { kind: 'roll'; detail: string; dice: { die: Die; label: string; figure?: string }[] }
  | { kind: 'choice'; options: { label: string; detail: string; figure?: string }[] }
);

export interface SideView {
  kind: 'battle';
  own: Side;
  shown: BattlePublicView;
  /** The referee has lengths shown in inches. */
  inches: boolean;
  ask: SideAsk | null;
  /** It may give one of the turn's actions now. */
  mayAct: boolean;
  /** The scenario gives it an edge to leave by. */
  mayLeave: boolean;
  /** During set-up: the sides that have said that they are ready. */
  ready: Side[];
  /** The doors that it could open or close, were it its turn. */
  doors: string[];
  troops: Profile[];
  /** Each figure's place in `troops`, last-seen markers included. */
  troopOf: Record<string, number>;
  briefing: Omit<BattlePlan, 'scene' | 'hasMap'> & { text: string };
  /** The latest lines, oldest first. */
  log: SideLogLine[];
}
