import knight from "icon:mounted-knight";
import windmill from "icon:windmill";
import wyvern from "icon:wyvern";

const PINES = [
  [40, 300, 1.5],
  [95, 306, 1.1],
  [150, 312, 1.35],
  [205, 322, 0.9],
  [470, 338, 0.7],
  [985, 330, 0.8],
  [1190, 328, 1.1],
  [1245, 326, 1.5],
  [1310, 324, 1.2],
  [1385, 316, 1.6],
] as const;

// Spread evenly by the golden ratio, so that no two look lined up.
const STARS = Array.from({ length: 46 }, (_, n) => [(n * 890) % 1440, (n * n * 37) % 190] as const);

/** The lands of the game: at dawn in a light theme, and by night in a dark one. */
export function Landscape() {
  return (
    <svg
      class="home-landscape"
      viewBox="0 0 1440 360"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {STARS.map(([x, y], n) => (
        <circle key={x} class="home-star" cx={x} cy={y} r={n % 4 ? 1 : 1.8} />
      ))}
      <circle class="home-halo" cx="880" cy="232" r="84" />
      <circle class="home-sun" cx="880" cy="232" r="46" />
      <path
        class="home-peaks"
        d="M0 230l90-62 70 44 110-96 96 84 60-34 120 86 130-14 110 22 150-8 110-78 62 40 116-104 100 92 56-30 60 44v144H0z"
      />
      <path class="home-hills" d="M0 262q150-50 300-8t270 10 290 22 290-34 290 8v100H0z" />
      <path
        class="home-hills"
        d="M520 284v-62h-4l12-26 12 26h-4v18h6v-6h6v6h6v-40h-4l14-34v-14l14 4-12 5v5l14 34h-4v40h6v-6h6v6h6v-12h-4l11-24 11 24h-4v56z"
      />
      <path class="home-hills" d={windmill} transform="translate(1068 216) scale(.125)" />
      <path class="home-hills" d={wyvern} transform="translate(1010 62) scale(.13)" />
      <path class="home-woods" d="M0 296q200 6 360 32t380-6 340 2 360-28v64H0z" />
      <path class="home-woods" d={knight} transform="translate(760 268) scale(.105)" />
      {PINES.map(([x, y, size]) => (
        <path
          key={x}
          class="home-woods"
          d="M0-58l11 20h-5l11 19h-6l11 19H3v8h-6v-8h-19l11-19h-6l11-19h-5z"
          transform={`translate(${x} ${y}) scale(${size})`}
        />
      ))}
      <path class="home-ground" d="M0 350q360-18 720-4t720-2v18H0z" />
    </svg>
  );
}
