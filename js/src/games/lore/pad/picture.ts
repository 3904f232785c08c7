// The result as a picture and as text, for a group chat.

import crown from "icon:crown";
import { CUBE, CUBES, dayOf } from "./look";
import { barOf, legendOf, lossesOf, partsOf } from "./outcome";
import { caveatOf, type Play } from "./play";
import { score } from "./scoring";

export function resultText(play: Play): string {
  const { ranking, reason } = score(play);
  const places = ranking.map((standing) => {
    const { place, tally, character, total } = standing;
    const parts = partsOf(standing).map(({ name, points }) => `${name} ${points}`);
    const who = character ? `${tally.name}, ${character}` : tally.name;
    return `${place}. ${who}: ${total}${parts.length ? ` (${parts.join(", ")})` : ""}`;
  });
  return [`Lore, ${dayOf(play.date)}`, reason, ...places, caveatOf(play) ?? []].flat().join("\n");
}

const [WIDTH, MARGIN, TOP, ROW, SHARPNESS] = [540, 32, 190, 78, 2];
const INNER = WIDTH - 2 * MARGIN;
const [PAPER, INK, FADED, GOLD, LOSS] = ["#f4ead6", "#2c2218", "#65563f", "#f0c46a", "#a82219"];
const display = (size: number) => `700 ${size}px "Lore Cinzel", Georgia, serif`;
const plain = (size: number, weight = 400) => `${weight} ${size}px system-ui, sans-serif`;

/** A PNG, as a data URL. */
export function resultPicture(play: Play): string {
  const result = score(play);
  const { ranking, reason } = result;
  const foot = TOP + ROW * ranking.length;
  const height = foot + (caveatOf(play) ? 76 : 52);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH * SHARPNESS, height * SHARPNESS];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.textBaseline = "middle";

  function write(
    words: string,
    x: number,
    y: number,
    font: string,
    colour: string,
    align: CanvasTextAlign = "left",
    room = INNER,
  ) {
    Object.assign(pen, { font, fillStyle: colour, textAlign: align });
    pen.fillText(words, x, y, room);
  }
  function box(x: number, y: number, width: number, tall: number, colour: string) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, tall);
  }
  function shape(path: string, x: number, y: number, scale: number, colour: string) {
    const placed = new Path2D();
    placed.addPath(new Path2D(path), { a: scale, d: scale, e: x, f: y });
    pen.fillStyle = colour;
    pen.fill(placed);
  }

  const winners = ranking.filter(({ place }) => place === 1).map(({ tally }) => tally.name);
  box(0, 0, WIDTH, height, PAPER);
  box(0, 0, WIDTH, TOP - 28, "#3b1f3f");
  write("Lore", MARGIN, 32, display(22), GOLD);
  write(dayOf(play.date), WIDTH - MARGIN, 32, plain(14), PAPER, "right");
  shape(crown, WIDTH / 2 - 26, 16, 52 / 512, GOLD);
  write(winners.join(" & "), WIDTH / 2, 96, display(38), GOLD, "center");
  write(reason, WIDTH / 2, 134, plain(16), PAPER, "center");

  for (const [index, standing] of ranking.entries()) {
    const { place, tally, character, colour, total } = standing;
    const y = TOP + ROW * index;
    write(String(place), MARGIN, y + 12, display(20), FADED);
    shape(CUBE.body, MARGIN + 22, y - 1, 1, CUBES[colour]);
    shape(CUBE.top, MARGIN + 22, y - 1, 1, "#fff5");
    shape(CUBE.side, MARGIN + 22, y - 1, 1, "#0004");
    const who = character ? `${tally.name} · ${character}` : tally.name;
    const lost = lossesOf(standing);
    write(who, MARGIN + 54, y + 12, plain(20, 600), INK, "left", INNER - (lost ? 240 : 140));
    write(lost, WIDTH - MARGIN - 88, y + 13, plain(15, 600), LOSS, "right", 90);
    write(String(total), WIDTH - MARGIN, y + 12, display(28), INK, "right", 80);
    box(MARGIN, y + 30, INNER, 28, "#e9dcc0");
    let x = MARGIN;
    for (const { colour, icon, points, share } of barOf(standing, result)) {
      const width = INNER * share;
      const pictured = width > 46;
      box(x, y + 30, Math.max(0, width - 1), 28, colour);
      if (pictured) shape(icon, x + width / 2 - 20, y + 36, 16 / 512, "#fff");
      const middle = x + width / 2 + (pictured ? 9 : 0);
      if (width > 16)
        write(String(points), middle, y + 45, plain(14, 600), "#fff", "center", width);
      x += width;
    }
  }

  const legend = legendOf(result);
  for (const [index, { name, icon, colour }] of legend.entries()) {
    const x = WIDTH / 2 + (index - legend.length / 2) * 80;
    shape(icon, x, foot + 2, 18 / 512, colour);
    write(name, x + 21, foot + 12, plain(12), FADED, "left", 54);
  }
  write(caveatOf(play) ?? "", WIDTH / 2, foot + 46, plain(13), FADED, "center");
  return canvas.toDataURL("image/png");
}
