// Backdrops that are closed in by walls.
import { box, clipped, line, mirrored, oval, shape, solid, sparkle, tube, wash } from './ink';
import { moon, placed, ringedPlanet, scattered, sky, stars } from './scenery';

const LAMPS = ['#62e8bf', '#ffd83d', '#ff7a6b', '#7fe3ff'];
const WINDOW = 'M330 90H1270L1400 250L1330 520H270L200 250Z';

const both = (art: string): string => mirrored(800, art);

const lamps = (x: number, y: number, across: number, count: number): string =>
  scattered(count, x, (upTo, lamp) =>
    shape(box(x + 38 * (lamp % across), y + 30 * Math.floor(lamp / across), 26, 18, 5), LAMPS[upTo(3)] ?? '', 3),
  );

export const bridge = (): string =>
  sky('#34508f', []) +
  both(
    line('M0 250H200M330 90L270 0M270 520L170 640M560 0V90', 5, '#263c73') +
      wash('M0 0H270L330 90L200 250H0Z', '#10132a', 0.14),
  ) +
  tube(WINDOW, '#7f97d0', 34, 6) +
  wash(WINDOW, '#171447') +
  clipped(
    WINDOW,
    wash('M200 400Q500 180 800 330T1400 200V420Q1100 520 800 450T200 520Z', '#2d1f70') +
      stars(105, 540) +
      placed(1110, 300, 1.15, ringedPlanet('#e0707c', '#ffc45c'), -16) +
      placed(390, 230, 0.5, moon('#9cc4ff')) +
      wash('M640 90h90L540 520h-90ZM760 90h26L596 520h-26Z', '#fff', 0.06),
  ) +
  line(WINDOW, 6) +
  both(tube('M560 84L520 526', '#7f97d0', 20, 6)) +
  both(
    shape(box(610, 22, 150, 22, 11), '#bff3ff', 5) +
      tube('M-10 70H90L130 110V200', '#d9884a', 22, 5) +
      shape(box(108, 190, 44, 30, 6), '#7f97d0', 5),
  ) +
  shape(box(28, 290, 130, 130, 18), '#12353f') +
  line(oval(93, 355, 48) + oval(93, 355, 24) + 'M93 355l34-34', 4, '#62e8bf') +
  wash(oval(70, 372, 6), '#ffd83d') +
  shape(box(1442, 290, 130, 130, 18), '#12353f') +
  line('M1456 358h18l12-36 18 66 14-48 10 18h30', 5, '#62e8bf') +
  lamps(42, 444, 3, 6) +
  lamps(1456, 444, 3, 6) +
  shape('M-10 690H1610V910H-10Z', '#232f5e') +
  both(line('M700 690L620 900M480 690L250 900M250 690L-90 900M0 780H800', 4, '#34508f')) +
  both(
    solid('M120 640L190 550H680L700 640Z', '#5d78b8', 10) +
      solid('M120 640H700V720H150Z', '#2c4380', 10) +
      lamps(220, 570, 6, 12) +
      shape('M480 568H640l10 56H474Z', '#12353f', 4) +
      line('M496 610v-16m22 16v-28m22 28v-12m22 12v-24m22 24v-18', 9, '#7fe3ff') +
      line('M200 680H420', 8, '#ffc45c'),
  ) +
  shape('M775 730h50l30 70H745Z', '#5d78b8') +
  solid(box(725, 520, 150, 220, 44), '#b8456b', 16) +
  both(solid(box(690, 650, 50, 90, 20), '#7f97d0', 6)) +
  line('M765 570h70M765 610h70', 5);

const crystals = (colour: string): string =>
  wash(oval(0, -70, 170, 150), colour, 0.13) +
  [
    [-62, 0.66, -30],
    [64, 0.76, 26],
    [0, 1.1, -4],
    [-24, 0.42, -14],
  ]
    .map(([x = 0, size = 1, degrees]) =>
      placed(
        x * 0.5,
        0,
        size,
        shape('M-24 10L-34-130L0-180L34-130L24 10Z', colour, 6 / size) +
          wash('M-21 6L-31-129L0-174L-4 6Z', '#fff', 0.35),
        degrees,
      ),
    )
    .join('');

const spikes = (count: number, seed: number, base: number, length: number): string =>
  scattered(count, seed, (upTo, spike) => {
    const [x, half, tall] = [
      (1600 * spike) / count + upTo(70),
      30 + upTo(26),
      Math.round(length * (0.45 + upTo(55) / 100)),
    ];
    return `M${x - half} ${base}q${half * 0.7} ${tall * 0.3} ${half - 6} ${tall}q6 ${Math.sign(tall) * 14} 12 0q${half * 0.3} ${-tall * 0.7} ${half - 6} ${-tall}Z`;
  });

export const cave = (): string =>
  sky('#2b1a63', []) +
  wash('M130 900Q60 420 300 230Q520 70 820 100T1380 280Q1540 480 1470 900Z', '#3d2688') +
  wash('M360 900Q300 520 480 370Q640 240 840 260T1190 420Q1290 580 1240 900Z', '#4f35a8') +
  wash('M590 900Q550 600 660 490Q800 380 940 490Q1040 600 1010 900Z', '#6a4cc8') +
  wash(spikes(13, 3, 60, 330), '#2b1a63') +
  wash(spikes(11, 8, 700, -250), '#33207a') +
  shape('M-10 680Q300 630 640 670T1610 650V910H-10Z', '#3a2780') +
  shape('M470 760Q560 700 820 712T1160 770Q1100 850 800 846T470 760Z', '#2fa8b0') +
  line('M600 760h130m60 40h170m-60-52h110', 6, '#9ff3e6') +
  solid(spikes(10, 5, -10, 250), '#4b32a0', 14) +
  solid('M-20-20H210Q150 90 110 200T70 430Q30 520 90 640T60 920H-20Z', '#241552', 10) +
  solid('M1620-20H1400Q1470 110 1500 230T1530 450Q1580 560 1510 680T1550 920H1620Z', '#241552', 10) +
  placed(190, 700, 1.15, crystals('#4fd8c0'), 6) +
  placed(1400, 690, 1.25, crystals('#ee7fc0'), -8) +
  placed(1110, 680, 0.5, crystals('#4fd8c0')) +
  placed(470, 670, 0.45, crystals('#ee7fc0')) +
  solid('M90 760q10-70 100-66t130 66ZM1270 750q30-70 130-64t110 64Z', '#4b32a0', 12) +
  wash(
    scattered(26, 4, (upTo) => sparkle(100 + upTo(1400), 180 + upTo(460), 5 + upTo(9))),
    '#9ff3e6',
    0.8,
  );

const towers = (seed: number, count: number, top: number, wall: string, light: string): string =>
  scattered(count, seed, (upTo, tower) => {
    const [x, y, width] = [(1640 * tower) / count - 30, top + upTo(230), 100 + upTo(40)];
    const roofs = [
      `q${width / 2} -110 ${width} 0`,
      `l${width / 2 - 6} -50v-70h12v70l${width / 2 - 6} 50`,
      `l${width} -46`,
    ];
    const windows = scattered(33, x, (lit, pane) =>
      lit(2) === 1 ? box(x + 18 + 26 * (pane % 3), y + 24 + 40 * Math.floor(pane / 3), 13, 20) : '',
    );
    return wash(`M${x} 900V${y}${roofs[upTo(2)] ?? ''}V900Z`, wall) + wash(windows, light, 0.7);
  });

const neon = (path: string, colour: string): string =>
  `<g opacity=".25">${line(path, 22, colour)}</g>${line(path, 7, colour)}`;

const skyCar = (colour: string): string =>
  wash('M-60 4L-210 10L-60 18Z', '#7fe3ff', 0.6) +
  shape('M-28-4a32 30 0 0 1 62 0Z', '#bff3ff', 5) +
  solid('M-70-24L-44-4H46q34 6 30 18q-70 24-140 4Z', colour, 5);

export const city = (): string =>
  sky('#2a1660', [
    [220, '#4f2596'],
    [340, '#8a35a8'],
    [480, '#d050a0'],
  ]) +
  stars(49, 260) +
  placed(1130, 190, 1.2, moon('#ffd9b0')) +
  towers(3, 12, 290, '#38207c', '#b58cf0') +
  towers(11, 9, 440, '#211256', '#ffd83d') +
  tube('M-10 600Q800 660 1610 560', '#5d4ab8', 20, 6) +
  placed(620, 598, 1, solid(box(-170, -30, 340, 50, 25), '#dcd6f7', 8) + line('M-130-8H130', 14, '#3f7fe0'), 0) +
  solid('M-10 120H170L230 180V910H-10Z', '#33257a', 16) +
  solid('M1610 200H1420L1370 260V910H1610Z', '#33257a', 16) +
  shape(box(120, 250, 170, 170, 24), '#1a0f3c') +
  neon(oval(205, 335, 38) + 'M160 328q-40 44 45 26t45-46', '#ff7ac8') +
  shape(box(1320, 330, 110, 250, 20), '#1a0f3c') +
  neon('M1345 365h60l-30 40Zm30 40v34m-20 0h40M1350 480h50m-50 30h30m-30 30h50', '#62e8bf') +
  wash(
    scattered(12, 6, (_, row) => box(20, 190 + 50 * row, 70, 16, 8) + box(1480, 260 + 50 * row, 100, 16, 8)),
    '#7fe3ff',
    0.45,
  ) +
  placed(520, 190, 0.9, skyCar('#ffc45c'), -6) +
  placed(930, 370, 0.55, skyCar('#62e8bf'), 4) +
  shape('M-10 770H1610V910H-10Z', '#1e1450') +
  neon('M0 800H1600', '#ff7ac8') +
  line('M120 860h160m160 0h160m160 0h160m160 0h160m160 0h160', 8, '#5d4ab8');
