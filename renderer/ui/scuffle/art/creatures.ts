// Creatures that suit any name.
import { both, eye, lollingMouth, type CreatureArt } from './features';
import { box, INK, line, MAW, NAVY, oval, PAPER, RED, shaded, shape, shine, solid, TONGUE, wash, YELLOW } from './ink';

export const beast: CreatureArt = (hide, out) =>
  both(
    shape('M52 78Q24 66 28 34Q44 58 70 60Z', PAPER) +
      shape('M10 134L4 110L20 124L24 102L34 128Z', PAPER) +
      shaded('M38 162Q8 158 9 132Q22 122 40 130Z', hide),
  ) +
  solid('M37 204Q22 140 40 92Q54 56 84 52L92 40L100 50L110 39L117 52Q146 56 160 92Q178 140 163 204Z', hide, 11) +
  eye(68, 98, 14, out) +
  eye(132, 98, 14, out) +
  eye(100, 82, 12, out) +
  (out
    ? lollingMouth(144)
    : both(line('M51 81L83 92', 7)) +
      shape('M50 126Q100 116 150 126Q150 180 100 180T50 126Z', MAW) +
      shape('M76 174Q100 148 124 174Q100 186 76 174Z', TONGUE, 3) +
      shape('M53 126L64 148L74 123L86 142L100 121L114 142L126 123L136 148L147 126Q100 116 53 126Z', PAPER, 3.5));

export const robot: CreatureArt = (hide, out) =>
  (out
    ? line('M100 54V38L124 32') + shape(oval(130, 32, 9), PAPER)
    : line('M100 54V28') + shape(oval(100, 24, 9), RED)) +
  shaded('M20 86H180V126H20ZM78 150H122V174H78Z', hide) +
  solid('M30 204V186Q30 170 48 170H152Q170 170 170 186V204Z', hide, 9) +
  line('M84 187h0M100 187h0M116 187h0', 8) +
  solid(box(34, 52, 132, 106, 18), hide, 9) +
  shape(box(46, 70, 108, 44, 20), '#2a3456') +
  both(eye(75, 92, 15, out)) +
  (out
    ? line('M66 138l11-9 11 12 12-12 12 12 11-12 11 9M142 53l-8 8 8 7')
    : both(line('M56 72L92 85', 9)) +
      shape(box(62, 125, 76, 21, 5), PAPER, 4) +
      line('M81 126v19M100 126v19M119 126v19', 4));

export const blob: CreatureArt = (hide, out) =>
  shape(oval(164, 48, 10) + oval(34, 60, 7), hide) +
  solid(
    'M8 204Q2 180 22 172Q32 164 26 146Q4 132 10 114Q20 102 36 116Q38 44 100 42Q158 44 164 110Q182 94 191 108Q196 126 174 142Q168 164 180 172Q198 180 192 204Z',
    hide,
    10,
  ) +
  shine('M56 80Q62 64 76 58', 7) +
  wash(oval(44, 180, 6) + oval(152, 184, 6), INK, 0.22) +
  eye(82, 98, 22, out, PAPER) +
  eye(128, 102, 15, out, PAPER) +
  (out
    ? lollingMouth(146)
    : line('M62 72L102 84M146 82L116 89', 7) +
      shape('M56 134Q100 144 146 132Q140 178 100 178T56 134Z', MAW) +
      shape('M80 172Q100 154 120 172Q100 182 80 172Z', TONGUE, 3) +
      shape('M76 138v13h14v-12M112 139v10h13v-12', PAPER, 3.5));

export const bug: CreatureArt = (hide, out) =>
  both(
    out
      ? line('M82 62Q56 22 26 52') + shape(oval(24, 56, 8), hide)
      : line('M82 62Q76 30 52 28') + shape(oval(48, 28, 8), hide),
  ) +
  both(line('M56 172L20 156L8 124M50 192L18 182L8 198', 8)) +
  shaded('M44 204Q42 140 100 140T156 204Z', hide) +
  line('M48 184Q100 200 152 184', 4) +
  solid('M36 100Q36 56 100 56T164 100Q160 160 100 162Q40 160 36 100Z', hide, 10) +
  eye(62, 98, 26, out) +
  eye(138, 98, 26, out) +
  (out
    ? lollingMouth(140)
    : shape('M80 134Q100 126 120 134Q116 152 100 152T80 134Z', MAW, 4) +
      both(line('M38 68L88 88', 8) + shape('M70 134Q52 170 92 180Q78 162 86 142Z', PAPER, 4)));

export const villain: CreatureArt = (hide, out) =>
  shape('M62 176L10 76L64 104H136L190 76L138 176Z', '#c2163a') +
  solid('M22 204Q26 166 70 162H130Q174 166 178 204Z', NAVY, 10) +
  shape('M100 176l11 11-11 11-11-11Z', YELLOW, 4) +
  both(shape('M54 96L34 88L54 122Z', hide)) +
  solid('M52 88Q52 40 100 40T148 88Q150 148 100 172Q50 148 52 88Z', hide, 9) +
  shape('M51 88Q44 52 58 22L80 40L100 14L120 40L142 22Q156 52 149 88Q136 62 120 62L100 80L80 62Q64 62 51 88Z', NAVY) +
  shape(oval(100, 52, 7), YELLOW, 4) +
  eye(78, 102, 13, out) +
  eye(122, 102, 13, out) +
  (out
    ? lollingMouth(134)
    : both(line('M62 84L93 97', 7)) +
      shape('M72 128Q100 136 130 124Q122 152 100 152Q80 152 72 128Z', PAPER, 4) +
      line('M88 133v15M101 133v18M114 131v16', 3));
