// The lands that fields are drawn as. Each is layers of flat shapes, back to front, under no sky.

import "./scenery.css";
import { memo } from "../../kit/memo";

type Layer = [fill: string, shape: string];

const repeat = (xs: number[], shape: (x: number, n: number) => string) => xs.map(shape).join("");
const pine = (x: number, y: number, size: number) =>
  `M${x} ${y - size}l${size * 0.24} ${size * 0.45}h${-size * 0.1}l${size * 0.22} ${size * 0.55}` +
  `h${-size * 0.72}l${size * 0.22} ${-size * 0.55}h${-size * 0.1}z`;
const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
const cloud = (x: number, y: number, r: number) =>
  disc(x, y, r) + disc(x - r, y + r * 0.35, r * 0.65) + disc(x + r * 1.1, y + r * 0.3, r * 0.7);
const tower = (x: number, top: number, width: number, foot: number) =>
  `M${x} ${top}h${width}V${foot}h${-width}z`;
const roof = (x: number, top: number, width: number) =>
  `M${x - 3} ${top}l${width / 2 + 3} ${-width * 1.2}l${width / 2 + 3} ${width * 1.2}z`;
const arch = (x: number, top: number, width: number, foot: number) =>
  `M${x} ${foot}V${top}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${foot}z`;
const ground = (y: number) => `M0 ${y}q90-14 180-4t180-4V200H0z`;

const FOREST: Layer[] = [
  ["#7fae8a", "M0 110q70-50 150-16t210-24V200H0z"],
  [
    "#4f8a62",
    repeat([15, 50, 88, 125, 215, 255, 295, 340], (x, n) => pine(x, 150, 74 + (n % 3) * 12)),
  ],
  ["#5f9c4c", ground(148)],
  ["#cdb57f", "M174 143h10q-8 24 40 57h-86q44-30 36-57z"],
  ["#28573c", repeat([22, 70, 112, 262, 330], (x, n) => pine(x, 184, 118 - (n % 3) * 20))],
];

const LANDS: Record<string, Layer[]> = {
  forest: FOREST,
  hall: [
    ["#93ab7c", "M0 128q60-36 130-14t230-12V200H0z"],
    [
      "#b3a48e",
      `M70 104h220v60H70z${repeat([96, 112, 128, 224, 240, 256], (x) => `M${x} 97h9v8h-9z`)}`,
    ],
    ["#d8cab0", tower(58, 84, 28, 164) + tower(274, 84, 28, 164) + tower(146, 72, 68, 164)],
    ["#e9ddc5", tower(167, 52, 26, 74) + tower(138, 78, 16, 164) + tower(206, 78, 16, 164)],
    [
      "#a5342c",
      roof(58, 84, 28) +
        roof(274, 84, 28) +
        roof(167, 52, 26) +
        roof(138, 78, 16) +
        roof(206, 78, 16),
    ],
    [
      "#4a3524",
      arch(165, 128, 30, 164) +
        repeat([68, 284], (x) => arch(x, 102, 8, 114)) +
        arch(175, 86, 10, 100),
    ],
    ["#6f9c50", ground(166)],
    ["#a5342c", "M166 160h28l30 40h-88z"],
  ],
  clouds: [
    ["#e6eefc", repeat([30, 120, 250, 335], (x, n) => cloud(x, 132 - (n % 2) * 14, 26))],
    ["#8b7c93", "M112 108h136l-20 22-16 6-26 34-24-30-26-8zM34 84h50l-22 28zM286 70h46l-26 28z"],
    ["#79b46a", "M108 110q72-22 144 0zM31 85q28-12 56 0zM283 71q26-12 52 0z"],
    [
      "#fbf7ee",
      tower(170, 50, 22, 104) +
        tower(146, 74, 16, 104) +
        tower(200, 68, 16, 104) +
        tower(150, 88, 60, 104),
    ],
    ["#3f7fd0", roof(170, 50, 22) + roof(146, 74, 16) + roof(200, 68, 16) + arch(176, 94, 10, 104)],
    [
      "#fff",
      `${repeat([10, 90, 180, 270, 350], (x, n) => cloud(x, 188 - (n % 2) * 10, 32))}M0 186h360v14H0z`,
    ],
  ],
  falls: [
    ["#7d958f", "M0 92l60-26 70 6 50-6 60 4 70-14 50 24V200H0z"],
    ["#56706c", "M0 108l52-28 96-4 6 94H0zM212 76l84-6 64 30v70H206z"],
    ["#5da457", "M0 108l52-30 96-4v10l-94 6L0 118zM212 74l84-6 64 30v10l-66-28-82 4z"],
    ["#2f6b45", pine(70, 82, 36) + pine(100, 80, 46) + pine(300, 74, 38)],
    ["#efe8d6", tower(238, 48, 18, 76)],
    ["#1e8b96", roof(238, 48, 18)],
    ["#8fdcf2", "M148 68q32-6 64 0l4 100h-72z"],
    ["#e6fbff", repeat([156, 171, 186, 201], (x, n) => `M${x} ${74 + (n % 2) * 18}h3v70h-3z`)],
    ["#39a0c9", ground(164)],
    ["#f4fdff", cloud(162, 160, 11) + cloud(198, 159, 12)],
  ],
  ruins: [
    ["#8ea883", "M0 104q80-40 170-6t190-14V200H0z"],
    [
      "#b9a77e",
      repeat(
        [0, 1, 2, 3, 4],
        (n) => `M${100 + n * 14} ${140 - n * 18}h${160 - n * 28}v19h${n * 28 - 160}z`,
      ),
    ],
    ["#8f7d56", "M170 86h20l8 74h-36z"],
    ["#3d3122", arch(173, 78, 14, 87)],
    ["#6b9150", ground(160)],
    [
      "#d8ccb0",
      "M40 96l16 8v70H40zM72 132l16-6v48H72zM282 92h16v82h-16zM316 92h16v82h-16zM276 84h62v9h-62z",
    ],
    ["#3f6e3c", cloud(58, 176, 14) + cloud(306, 176, 15)],
  ],
  peaks: [
    ["#9a9db8", "M0 130l56-66 50 50 74-20 92-38 88 80v64H0z"],
    ["#666a8c", "M50 170L180 34l136 136z"],
    ["#4f5272", "M180 34l136 136H200l-18-62 12-24z"],
    [
      "#f7f9ff",
      "M180 34l36 36-18-4-10 16-14-16-28 4zM272 56l22 20-18-2-12 6-14-15zM56 64l18 18-18-4-14 4z",
    ],
    ["#77806f", ground(166)],
    ["#2e4d41", pine(30, 184, 52) + pine(62, 188, 38) + pine(322, 184, 56)],
  ],
  dunes: [
    ["#d9a860", "M118 126l62-70 66 70zM236 126l38-42 42 42z"],
    ["#b9833f", "M180 56l66 70h-52zM274 84l42 42h-34z"],
    ["#ecc57f", "M0 124q70-26 160 0t200-8V200H0z"],
    ["#dba95c", "M0 166q110-44 220-10t140-14V200H0z"],
    ["#9fe0e0", "M56 176l8-44 12 44zM74 178l14-28 2 28zM300 182l6-34 10 34z"],
  ],
  shore: [
    ["#3f93bd", "M0 112h360v88H0z"],
    ["#bfe7f5", repeat([20, 90, 60, 130, 300], (x, n) => `M${x} ${122 + n * 7}h34v2h-34z`)],
    ["#6b6f72", "M168 146l22-36h58l34 40z"],
    ["#f6f1e4", "M206 112l5-56h16l5 56zM84 108V76l22 32zM80 108V86l-14 22z"],
    ["#b63a30", `M208 90l1-12h20l1 12z${roof(211, 48, 16)}M62 111h48l-8 8H70z`],
    ["#ffd95e", "M212 48h14v8h-14z"],
    ["#e4cf9a", ground(170)],
  ],
};

export const Scenery = memo(function Scenery({ land }: { land: string }) {
  return (
    <svg
      class="scenery"
      viewBox="0 0 360 200"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {(LANDS[land] ?? FOREST).map(([fill, shape]) => (
        <path key={shape} fill={fill} d={shape} />
      ))}
    </svg>
  );
});
