// The words in which a scuffle or a scene usually ends. The referee may write any other.

export const ENDINGS = {
  scuffle: ['The crew won', 'The crew got away', 'They talked it out', 'The crew was captured'],
  scene: ['The crew did it', 'They struck a deal', 'It went badly', 'Time ran out'],
};

/** What the rules offer when no hero is left standing. */
export const [CREW_DOWN, ALL_DOWN] = ['The crew was Taken Out', 'Everyone went down'];

export const PLAIN_ENDINGS = {
  scuffle: { well: 'The crew won', badly: 'The crew was captured' },
  scene: { well: 'The crew did it', badly: 'It went badly' },
};

/** Each has its plainest first. */
const WELL = ['The crew won', 'The crew did it', 'They talked it out', 'They struck a deal'];
const BADLY = ['The crew was captured', 'It went badly', 'Time ran out', 'The crew got away', CREW_DOWN, ALL_DOWN];

/** The ending itself, and then those that went as well for the crew, or as badly. */
export const endingsLike = (ending: string): string[] => [
  ending,
  ...([WELL, BADLY].find((alike) => alike.includes(ending)) ?? []),
];
