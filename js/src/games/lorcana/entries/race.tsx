import "../lone.css";
import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Mat } from "../mat";
import { Banner, Totals } from "../race";

export default widget(() => {
  const view = useTrait("view");
  return (
    <LoneBoard>
      <Banner view={view}>
        <Totals view={view} />
      </Banner>
      {view.villain && <Mat view={view} side={view.villain} seat={view.sides.length} />}
    </LoneBoard>
  );
}, NARROW);
