import type { Twist } from '#shared/scuffle/terms';
import type { TwistPrompt } from '#shared/scuffle/views';

const idea = (story: string, tag: string, harm: Pick<TwistPrompt, 'harmTaken' | 'harmDealt'> = {}): TwistPrompt => ({
  story,
  tag,
  ...harm,
});

/** The hotter the mission, the more a Snag costs. */
const SNAGS = [
  [
    idea('{opponent} gets between {hero} and the exit', 'Exit blocked'),
    idea('{opponent} has worked out that trick', 'Trick spotted'),
    idea('{opponent} snatches something from {hero}', 'Something snatched'),
    idea('{threat}: it gets noticeably worse', '{threat}, worse'),
    idea('{threat}: it distracts {hero} at a bad moment', '{hero} distracted'),
    idea('{hero} ends up flat on the floor', '{hero} on the floor'),
    idea('A piece of {hero}’s gear jams', 'Jammed gear'),
    idea('The racket carries a long way', 'Overheard'),
  ],
  [
    idea('{opponent} gets hold of {hero}', '{hero} grabbed'),
    idea('{opponent} calls for help, and is heard', 'Help is coming'),
    idea('{opponent} gets in a spiteful extra blow', '{hero} rattled', { harmTaken: 1 }),
    idea('{threat}: it cuts {hero} off from the crew', '{hero} cut off'),
    idea('{threat}: there is far less time than anyone thought', 'Short of time'),
    idea('A piece of {hero}’s gear breaks', 'Broken gear'),
    idea('The lights go out', 'Darkness'),
    idea('A friend is caught up in it too', 'Friend in trouble'),
  ],
  [
    idea('{opponent} drags {hero} away', '{hero} captured'),
    idea('{opponent} was only the small one', 'A bigger one'),
    idea('{opponent} stops holding back', 'No holding back', { harmTaken: 2 }),
    idea('{threat}: the worst happens, right now', '{threat}, at its worst'),
    idea('{threat}: it catches {hero} full on', '{hero} reeling', { harmTaken: 1 }),
    idea('The way home is gone', 'No way home'),
    idea('The thing the crew came for is slipping away', 'Prize slipping'),
    idea('Everything is suddenly on fire', 'On fire'),
  ],
] as const;

const BENEFITS = [
  idea('{opponent} is left dazzled', '{opponent} dazzled'),
  idea('{opponent} shows a weak spot', 'Weak spot'),
  idea('{opponent} blunders into the scenery', '{opponent} off balance', { harmDealt: 1 }),
  idea('{threat}: {hero} sees how to use it', '{threat} on our side'),
  idea('{threat}: it eases for a moment', 'Breathing space'),
  idea('{hero} finds cover for everyone', 'Behind cover'),
  idea('{hero} sets up the next hero perfectly', 'Set up'),
  idea('Something useful rolls into reach', 'Lucky find'),
];

/** At high Heat even good luck has strings attached. */
const HARD_WON = [
  idea('{opponent} backs off, but only for a moment', '{opponent} wary'),
  idea('{opponent} is hurt, and furious', '{opponent} wounded', { harmDealt: 1 }),
  idea('{threat}: it holds off for one more round', 'One more round'),
  idea('{hero} spots a narrow way out', 'A way out'),
  idea('{hero} finds cover for one', '{hero} in cover'),
  idea('Someone offers help, at a price', 'Costly help'),
];

/** Our own ideas for a twist at each tier of Heat. Words in braces are filled in from the scene. */
export const PROMPTS: Record<Twist, readonly [readonly TwistPrompt[], readonly TwistPrompt[], readonly TwistPrompt[]]> =
  {
    snag: SNAGS,
    benefit: [BENEFITS, BENEFITS, HARD_WON],
  };
