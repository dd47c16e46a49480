// Who a side is. `red` and `blue` are only ids: whatever names or paints a side asks `factionOf`.
import { isolate, list } from '../words';
import { COLOUR_CHOICES, COLOURS, mayWear, type Colour, type SideColours } from './side-colours';
import { forEachSide, SIDE_NAMES, type Side } from './terms';

export const EMBLEMS = ['star', 'hive', 'skull', 'cog', 'planet', 'claw', 'bolt', 'crown', 'eye', 'rocket'] as const;

export type Emblem = (typeof EMBLEMS)[number];

/** Who a side is, as far as anyone has said. This is what is saved. */
export interface Identity {
  name?: string;
  /** Without it, the name's grammar is guessed. */
  plural?: boolean;
  emblem?: Emblem;
  colour?: Colour;
}

/** An identity with its defaults filled in. Its words are fit for the middle of a sentence. */
export interface Faction {
  /** "The Vorrn Hive". */
  name: string;
  /** "The Vorrn Hive’s", "Free Ports’". */
  whose: string;
  /** Before a number or a noun: "Vorrn Hive 3", "2 Vorrn Hive units". */
  tag: string;
  /** False for plain Red or Blue. */
  named: boolean;
  plural: boolean;
  emblem: Emblem | null;
  colours: SideColours;
}

export type Factions = Record<Side, Faction>;

/** A guess from the name's main word: "Free Ports" and "Sons of Korr" are many, "Nexus" and "Legion of Ghosts" one. */
const soundsPlural = (name: string): boolean =>
  /([^sui’'\s]s|\bmen|folk|people|children)$/i.test(name.trim().split(/\s+(?:of|from)\s/i)[0] ?? '');

/** A name goes into titles and results that are saved, and those have a limit. */
const OVERLONG = /^(.{80}).+$/su;

export function factionFrom(side: Side, { name: given = '', plural, emblem, colour }: Identity = {}): Faction {
  const name = given.trim().replace(OVERLONG, '$1…') || SIDE_NAMES[side];
  return {
    name: isolate(name),
    whose: `${isolate(name)}${/s$/i.test(name) ? '’' : '’s'}`,
    tag: isolate(name.replace(/^the\s+/i, '')),
    named: name !== SIDE_NAMES[side],
    plural: plural ?? soundsPlural(name),
    emblem: emblem ?? null,
    colours: COLOURS[colour && mayWear(side, colour) ? colour : side],
  };
}

export const RED_AND_BLUE: Factions = forEachSide((side) => factionFrom(side));

/** A battle, a scenario, or anything else that holds their rules. */
interface WithSides {
  rules: { sides: Record<Side, { identity?: Identity }> };
}

export function factionOf({ rules }: WithSides, side: Side): Faction {
  const { identity } = rules.sides[side];
  return identity ? factionFrom(side, identity) : RED_AND_BLUE[side];
}

export const factionsOf = (holder: WithSides): Factions => forEachSide((side) => factionOf(holder, side));

/** A side that fields a standing army. What the army leaves unsaid stays as the side had it. */
export function asArmy(own: Identity = {}, army: Identity = {}): Identity {
  const { name, plural } = army.name ? army : own;
  const said = { name, plural, emblem: army.emblem ?? own.emblem, colour: army.colour ?? own.colour };
  return Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined));
}

/** Why the side could not be told from its enemy, or null. */
export function identityFault(side: Side, identity: Identity, enemy: Faction): { title: string; text: string } | null {
  const { name, tag } = factionFrom(side, identity);
  if (identity.colour && !mayWear(side, identity.colour)) {
    const text = `One side is dark and the other light. ${name} can be ${list(COLOUR_CHOICES[side], 'or')}.`;
    return { title: 'The other side’s colour', text };
  }
  const isTaken = tag.toLowerCase() === enemy.tag.toLowerCase();
  return isTaken ? { title: 'That name is taken', text: `The other side is called ${enemy.name}.` } : null;
}

const IRREGULAR: Partial<Record<string, string>> = { is: 'are', has: 'have', goes: 'go', does: 'do', reaches: 'reach' };

/** A verb, given as it is for one, made to agree: "wins" or "win". */
export const verbFor = ({ plural }: Faction, verb: string): string =>
  plural ? (IRREGULAR[verb] ?? verb.replace(/s$/, '')) : verb;

/** "Red wins", "Free Ports win". */
export const does = (faction: Faction, verb: string): string => `${faction.name} ${verbFor(faction, verb)}`;

/** "Red 3". A hidden unit has no number yet. */
export const unitTag = ({ tag }: Faction, number: number): string => `${tag} ${number || 'hidden'}`;

/** For a tab, where a name needs all the room. */
export const forceLabel = ({ named, tag, whose }: Faction): string => (named ? tag : `${whose} force`);

/** A side's players are typed on one line: "Ann, Bo & Cy". */
export const playersIn = (line: string): string[] =>
  line
    .split(/,|;\s|\s(?:and|&|\+)\s/)
    .map((player) => player.trim())
    .filter(Boolean);

/** "Ann, Bo and Cy". */
export const playersNamed = (line: string): string => list(playersIn(line));

/** A briefing that was written of Red and Blue, with the sides' names. "Red Planet" and "Red tokens" are left alone. */
export const withSideNames = (text: string, factions: Factions): string =>
  text.replace(
    /\b(Red|Blue)\b([’']s\b| (?:is|has|wins|goes|deploys|moves)\b)?(?! \p{Lu}| token|-)/gu,
    (said, id: string, next?: string) => {
      const faction = factions[id === 'Red' ? 'red' : 'blue'];
      if (!faction.named) return said;
      if (!next) return faction.name;
      return next.startsWith(' ') ? does(faction, next.trim()) : faction.whose;
    },
  );
