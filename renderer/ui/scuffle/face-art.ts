import type { Portrait } from '#shared/scuffle/model';

export type Mood = 'ready' | 'cheer' | 'out';

const EYES = '<path d="M48 55v5M72 55v5" stroke-width="6"/>';

const EXPRESSIONS: Record<Mood, string> = {
  ready: `${EYES}<path d="M51 70q10 7 19-2" fill="none" stroke-width="3.5"/>`,
  cheer: `${EYES}<path d="M47 67H73Q70 78 60 78T47 67Z" fill="#fff" stroke-width="3"/>`,
  out: '<path d="M43 53l9 9m0-9l-9 9M68 53l9 9m0-9l-9 9M50 73q5-5 10 0t10 0" fill="none" stroke-width="3.5"/>',
};

/** A hero in a space helmet, on a grid of 120. */
export const faceArt = ({ suit, skin, hair }: Extract<Portrait, { kind: 'face' }>, mood: Mood): string => `
  <path d="M14 123Q14 90 44 88H76Q106 90 106 123Z" fill="${suit}"/>
  <path d="M92 28L103 11"/>
  <circle cx="104" cy="9" r="6" fill="${suit}"/>
  <rect x="10" y="43" width="100" height="24" rx="8" fill="${suit}"/>
  <circle cx="60" cy="54" r="42" fill="#fffaf0"/>
  <rect x="28" y="29" width="64" height="54" rx="25" fill="${skin}"/>
  <path d="M29 50Q31 29 54 29H66Q89 29 91 50Q80 46 74 38Q54 49 29 50Z" fill="${hair}" stroke-width="3"/>
  <path d="M52 13H68V28H52Z" fill="${suit}" stroke-width="3"/>
  ${EXPRESSIONS[mood]}`;
