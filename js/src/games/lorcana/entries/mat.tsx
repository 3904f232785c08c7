import "../lone.css";
import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Mat } from "../mat";

export default widget(() => {
  const [view, owner] = [useTrait("view"), useTrait("owner")];
  const side = view.sides[owner];
  return <LoneBoard>{side && <Mat view={view} side={side} seat={owner} />}</LoneBoard>;
});
