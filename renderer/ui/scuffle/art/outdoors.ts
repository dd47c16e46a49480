// Backdrops under an open sky.
import { box, line, oval, shape, shine, solid, sparkle, tube, wash } from './ink';
import { moon, placed, ringedPlanet, rocket, scattered, sky, stars } from './scenery';

const cactus = (): string =>
  tube('M0 0V-190M0-70q-62 0-62-70M0-100q58 0 58-64', '#3fa58c', 36, 6) +
  line('M-6-20V-170', 4, '#2a7a6c') +
  shape(oval(0, -206, 24), '#fffaf0', 6) +
  wash(oval(5, -204, 10), '#10132a') +
  shape(sparkle(60, -190, 22) + sparkle(-62, -166, 18), '#ff9ec4', 4);

export const desert = (): string =>
  sky('#8a3480', [
    [200, '#b8457c'],
    [350, '#e0656c'],
    [490, '#f2905e'],
  ]) +
  stars(21, 170) +
  wash(oval(1090, 400, 210), '#ffd08a', 0.3) +
  wash(oval(1090, 400, 150), '#ffe2a0') +
  wash(oval(820, 250, 80), '#fff', 0.2) +
  wash(oval(820, 250, 52), '#fff3dc') +
  placed(330, 180, 0.6, ringedPlanet('#c9a2f5', '#ffd9b0'), 18) +
  wash(
    'M0 620V470h90l30-90h150l30 110 90 20 40 60h170l30-80h90l24 80h420l40-120h60l20-60h150l40 130 126 30v120Z',
    '#b04c68',
  ) +
  solid('M-20 700V250h130q30 0 34 40l16 150q60 10 70 70l40 190Z', '#8f3a58', 22) +
  line('M0 330h110M20 450h120M0 560h190', 5, '#6e2a4c') +
  solid('M1250 700l40-280q10-70 90-76h240V700h-90l-16-190q-6-50-64-50t-64 50l-16 190Z', '#8f3a58', 22) +
  line('M1330 410h150m30 0h90', 5, '#6e2a4c') +
  shape('M-10 660Q300 570 700 640T1610 620V910H-10Z', '#e08a50') +
  placed(
    880,
    640,
    1.1,
    solid('M-60-20a64 60 0 0 1 120 0Z', '#9fe3f0', 10) +
      solid(oval(0, 0, 150, 36), '#b4bddb', 12) +
      line('M-90 2h0m60 10h0m60 0h0m60-10h0', 14, '#ffd83d'),
    -20,
  ) +
  shape('M-10 760Q400 720 760 680Q1000 640 1200 720T1610 740V910H-10Z', '#c96c48') +
  line('M300 810q60-16 120 0M980 790q80-20 160 4M640 850q50-12 100 0', 6, '#a8503e') +
  [0, 1, 2, 3]
    .map((rib) => placed(430 + 46 * rib, 735 - 4 * rib, 1 - 0.14 * rib, tube('M0 0Q-24-90 44-130', '#fff0d8', 14, 6)))
    .join('') +
  placed(130, 800, 1.1, cactus(), -3) +
  placed(1470, 790, 0.9, cactus(), 4);

const mushroom = (cap: string): string =>
  solid('M-26 0Q-10-150-22-270H26Q14-150 40 0Z', '#cfe8c8', 12) +
  shape(oval(0, -268, 132, 24), '#5a3a78') +
  solid('M-150-272Q-130-410 0-410T150-272Q0-304-150-272Z', cap, 18) +
  wash(
    oval(-70, -338, 24, 17) + oval(8, -370, 19, 13) + oval(66, -328, 22, 16) + oval(-6, -318, 11, 8),
    '#fff3c4',
    0.85,
  );

const fern = (leaf: string): string =>
  [-64, 58, -32, 28, -2]
    .map((degrees) =>
      placed(
        0,
        0,
        1,
        shape('M0 0Q-64-130 0-270Q64-130 0 0Z', leaf) + line('M0-10V-210M0-80l-20-34M0-130l20-34', 4),
        degrees,
      ),
    )
    .join('');

export const jungle = (): string =>
  sky('#0f4a55', [
    [260, '#166a62'],
    [470, '#2a8f70'],
  ]) +
  wash('M700 0h130L620 900H340ZM930 0h60L980 900H840Z', '#d9f56a', 0.1) +
  wash(
    scattered(9, 7, (upTo, tree) => {
      const [x, y, half] = [60 + 185 * tree + upTo(50), 230 + upTo(230), 80 + upTo(50)];
      return `${box(x - 13, y - 4, 26, 700)}M${x - half} ${y}a${half} ${0.7 * half} 0 0 1 ${2 * half} 0Z`;
    }),
    '#125a5a',
  ) +
  scattered(9, 2, (upTo, vine) => {
    const [x, length] = [70 + 180 * vine + upTo(60), 60 + upTo(90)];
    return (
      tube(`M${x} 0q26 ${length / 2} 0 ${length}t0 ${length}`, '#3fa55c', 7, 4) +
      wash(oval(x, 2 * length + 12, 34), '#ffd83d', 0.18) +
      shape(oval(x, 2 * length + 12, 13, 17), '#ffe98a', 4)
    );
  }) +
  solid(`M-20-20H1620V40${'a100 62 0 0 1-205 0'.repeat(8)}Z`, '#1c7a4e', 14) +
  shape('M-10 700Q400 640 800 690T1610 670V910H-10Z', '#17664c') +
  wash('M720 690Q860 760 560 900H1120Q980 770 860 698Z', '#5a9a5c') +
  placed(210, 760, 1.3, mushroom('#d9568c'), -5) +
  placed(430, 720, 0.55, mushroom('#f29a4e'), 8) +
  placed(1380, 750, 1.15, mushroom('#8a62e0'), 6) +
  placed(1150, 715, 0.5, mushroom('#d9568c'), -9) +
  placed(30, 900, 1.2, fern('#3fb56c'), 20) +
  placed(1570, 910, 1.25, fern('#3fb56c'), -18) +
  placed(420, 930, 0.7, fern('#2a9a78')) +
  placed(1220, 930, 0.7, fern('#2a9a78')) +
  wash('M560 560q22-22 40 4q-24 12-40-4ZM660 560q-22-22-40 4q24 12 40-4Z', '#ffd83d') +
  wash(
    scattered(24, 9, (upTo) => oval(upTo(1600), 200 + upTo(460), 3 + upTo(3))),
    '#e6ff9a',
    0.8,
  );

const asteroid = (): string =>
  solid('M-90-20L-56-76L14-88L78-50L94 18L50 78L-24 86L-80 46Z', '#7d74a8', 20) +
  shape(oval(-28, -24, 22, 18) + oval(30, 30, 15, 12), '#5d5488', 4) +
  shine('M-62-40l16-24', 6);

export const space = (): string =>
  sky('#17124a', []) +
  wash('M0 520Q200 200 560 300T1100 150T1600 120V520Q1300 420 1080 560T520 600T0 760Z', '#281a6e') +
  wash('M0 600Q260 360 580 410T1120 280T1600 260V400Q1300 330 1060 460T520 510T0 680Z', '#43239a') +
  stars(168, 900) +
  placed(1290, 250, 1.45, ringedPlanet('#f29a5e', '#d0b0ff'), -18) +
  placed(820, 110, 0.4, moon('#b4bddb')) +
  wash('M560 96L330 30L548 122Z', '#7fe3ff', 0.45) +
  shape(oval(560, 110, 16), '#dff6ff', 4) +
  wash(oval(620, 1950, 1500, 1310), '#7fe3ff', 0.18) +
  shape(oval(620, 1950, 1470, 1280), '#2f6fd0') +
  wash(
    'M120 800q120-80 300-70t130 70q-90 20-60 100H60q90-50 60-100ZM760 730q200-10 330 70t-30 60q-120-40-200-10t-100-120Z',
    '#3fb58c',
  ) +
  line('M420 700h200M560 830h190M1080 790l140 40', 18, '#dff6ff') +
  placed(270, 330, 1.1, rocket(), -24) +
  placed(110, 560, 0.7, asteroid()) +
  placed(1480, 640, 0.95, asteroid(), 70) +
  placed(1300, 600, 0.36, asteroid(), 160) +
  placed(90, 130, 0.4, asteroid(), 220);
