import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Controls, Means, Sealed } from "../controls";
import { Hall } from "../hall";
import { sceneOf } from "../scenes";

export default widget(() => {
  const view = useTrait("view");
  const means = (
    <>
      <Means view={view} />
      <Sealed view={view} />
    </>
  );
  return (
    <LoneBoard>
      <Hall view={view} tools={means} benches={false} />
      {sceneOf(view)}
      <Controls view={view} />
    </LoneBoard>
  );
});
