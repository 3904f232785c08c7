import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { GloryRace } from "../race";
import { Company } from "../seats";

export default widget(() => {
  const view = useTrait("view");
  return (
    <LoneBoard>
      <Company view={view} />
      <GloryRace view={view} />
    </LoneBoard>
  );
}, NARROW);
