// The creatures are drawn on a grid of 200, and stand on its bottom edge.
import type { Creature } from '#shared/scuffle/terms';

const PAPER = '#fffaf0';
const YELLOW = '#ffd83d';
const MAW = '#5b1440';
const TONGUE = '#ff7aa8';

const shaded = (outline: string, hide: string): string =>
  `<path d="${outline}" fill="${hide}"/><path d="${outline}" fill="#10132a" fill-opacity=".22"/>`;

function eye(x: number, y: number, radius: number, out: boolean, white = YELLOW): string {
  const arm = radius * 0.42;
  const pupil = out
    ? `<path d="M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}"/>`
    : `<path d="M${x} ${y}v4" stroke-width="${radius * 0.55}"/>`;
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${out ? PAPER : white}"/>${pupil}`;
}

const lollingMouth = (y: number): string => `
  <path d="M102 ${y}v16a11 11 0 0 0 22 0v-16Z" fill="${TONGUE}" stroke-width="4"/>
  <path d="M70 ${y + 3}q8-10 16-3t16 0h28" fill="none"/>`;

const beast = (hide: string, out: boolean): string => `
  <path d="M52 78Q24 66 28 34Q44 58 70 60ZM148 78Q176 66 172 34Q156 58 130 60Z" fill="${PAPER}"/>
  <path d="M10 134L4 110L20 124L24 102L34 128ZM190 134L196 110L180 124L176 102L166 128Z" fill="${PAPER}"/>
  ${shaded('M38 162Q8 158 9 132Q22 122 40 130ZM162 162Q192 158 191 132Q178 122 160 130Z', hide)}
  <path d="M37 204Q22 140 40 92Q54 56 84 52L92 40L100 50L110 39L117 52Q146 56 160 92Q178 140 163 204Z" fill="${hide}"/>
  ${eye(68, 98, 14, out)}${eye(132, 98, 14, out)}${eye(100, 82, 12, out)}
  ${
    out
      ? lollingMouth(144)
      : `<path d="M51 81L83 92M149 81L117 92" stroke-width="7"/>
  <path d="M50 126Q100 116 150 126Q150 180 100 180T50 126Z" fill="${MAW}"/>
  <path d="M76 174Q100 148 124 174Q100 186 76 174Z" fill="${TONGUE}" stroke-width="3"/>
  <path d="M53 126L64 148L74 123L86 142L100 121L114 142L126 123L136 148L147 126Q100 116 53 126Z" fill="${PAPER}" stroke-width="3.5"/>`
  }`;

const robot = (hide: string, out: boolean): string => `
  <path d="${out ? 'M100 54V38L124 32' : 'M100 54V28'}" fill="none"/>
  <circle cx="${out ? 130 : 100}" cy="${out ? 32 : 24}" r="9" fill="${out ? PAPER : '#ff5a5a'}"/>
  ${shaded('M20 86H180V126H20ZM78 150H122V174H78Z', hide)}
  <path d="M30 204V186Q30 170 48 170H152Q170 170 170 186V204Z" fill="${hide}"/>
  <path d="M84 187h0M100 187h0M116 187h0" stroke-width="8"/>
  <rect x="34" y="52" width="132" height="106" rx="18" fill="${hide}"/>
  <rect x="46" y="70" width="108" height="44" rx="20" fill="#2a3456"/>
  ${eye(75, 92, 15, out)}${eye(125, 92, 15, out)}
  ${
    out
      ? '<path d="M66 138l11-9 11 12 12-12 12 12 11-12 11 9M142 53l-8 8 8 7" fill="none"/>'
      : `<path d="M56 72L92 85M144 72L108 85" stroke-width="9"/>
  <rect x="62" y="125" width="76" height="21" rx="5" fill="${PAPER}" stroke-width="4"/>
  <path d="M81 126v19M100 126v19M119 126v19" stroke-width="4"/>`
  }`;

const blob = (hide: string, out: boolean): string => `
  <circle cx="164" cy="48" r="10" fill="${hide}"/><circle cx="34" cy="60" r="7" fill="${hide}"/>
  <path d="M8 204Q2 180 22 172Q32 164 26 146Q4 132 10 114Q20 102 36 116Q38 44 100 42Q158 44 164 110Q182 94 191 108Q196 126 174 142Q168 164 180 172Q198 180 192 204Z" fill="${hide}"/>
  <path d="M56 80Q62 64 76 58" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="7"/>
  <path d="M44 180h0M152 184h0M158 164h0" stroke-opacity=".22" stroke-width="12"/>
  ${eye(82, 98, 22, out, PAPER)}${eye(128, 102, 15, out, PAPER)}
  ${
    out
      ? lollingMouth(146)
      : `<path d="M62 72L102 84M146 82L116 89" stroke-width="7"/>
  <path d="M56 134Q100 144 146 132Q140 178 100 178T56 134Z" fill="${MAW}"/>
  <path d="M80 172Q100 154 120 172Q100 182 80 172Z" fill="${TONGUE}" stroke-width="3"/>
  <path d="M76 138v13h14v-12M112 139v10h13v-12" fill="${PAPER}" stroke-width="3.5"/>`
  }`;

const bug = (hide: string, out: boolean): string => `
  <path d="${out ? 'M82 62Q56 22 26 52M118 62Q144 22 174 52' : 'M82 62Q76 30 52 28M118 62Q124 30 148 28'}" fill="none"/>
  <circle cx="${out ? 24 : 48}" cy="${out ? 56 : 28}" r="8" fill="${hide}"/>
  <circle cx="${out ? 176 : 152}" cy="${out ? 56 : 28}" r="8" fill="${hide}"/>
  <path d="M56 172L20 156L8 124M144 172L180 156L192 124M50 192L18 182L8 198M150 192L182 182L192 198" fill="none" stroke-width="8"/>
  ${shaded('M44 204Q42 140 100 140T156 204Z', hide)}
  <path d="M48 184Q100 200 152 184" fill="none" stroke-width="4"/>
  <path d="M36 100Q36 56 100 56T164 100Q160 160 100 162Q40 160 36 100Z" fill="${hide}"/>
  ${eye(62, 98, 26, out)}${eye(138, 98, 26, out)}
  ${
    out
      ? lollingMouth(140)
      : `<path d="M38 68L88 88M162 68L112 88" stroke-width="8"/>
  <path d="M80 134Q100 126 120 134Q116 152 100 152T80 134Z" fill="${MAW}" stroke-width="4"/>
  <path d="M70 134Q52 170 92 180Q78 162 86 142ZM130 134Q148 170 108 180Q122 162 114 142Z" fill="${PAPER}" stroke-width="4"/>`
  }`;

const villain = (hide: string, out: boolean): string => `
  <path d="M62 176L10 76L64 104H136L190 76L138 176Z" fill="#c2163a"/>
  <path d="M22 204Q26 166 70 162H130Q174 166 178 204Z" fill="#3a4672"/>
  <path d="M100 176l11 11-11 11-11-11Z" fill="${YELLOW}" stroke-width="4"/>
  <path d="M54 96L34 88L54 122ZM146 96L166 88L146 122Z" fill="${hide}"/>
  <path d="M52 88Q52 40 100 40T148 88Q150 148 100 172Q50 148 52 88Z" fill="${hide}"/>
  <path d="M51 88Q44 52 58 22L80 40L100 14L120 40L142 22Q156 52 149 88Q136 62 120 62L100 80L80 62Q64 62 51 88Z" fill="#3a4672"/>
  <circle cx="100" cy="52" r="7" fill="${YELLOW}" stroke-width="4"/>
  ${eye(78, 102, 13, out)}${eye(122, 102, 13, out)}
  ${
    out
      ? lollingMouth(134)
      : `<path d="M62 84L93 97M138 84L107 97" stroke-width="7"/>
  <path d="M72 128Q100 136 130 124Q122 152 100 152Q80 152 72 128Z" fill="${PAPER}" stroke-width="4"/>
  <path d="M88 133v15M101 133v18M114 131v16" stroke-width="3"/>`
  }`;

export const CREATURE_ART: Record<Creature, (hide: string, out: boolean) => string> = {
  beast,
  robot,
  blob,
  bug,
  villain,
};
