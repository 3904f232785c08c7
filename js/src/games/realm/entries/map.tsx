import "../lone.css";
import type { View } from "../../../generated/realm";
import { LoneBoard } from "../../../kit/board";
import { useSynced } from "../../../kit/kernel";
import { usePlay } from "../../../kit/play";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Field } from "../field";
import { Defences } from "../odds";
import { Order, Orders } from "../orders";

/** The prompt bar has no button for a move on a piece, and no room for odds. */
function Commands({ view }: { view: View }) {
  const onPieces = usePlay().moves.filter(({ target }) => target.startsWith("character:"));
  if (view.prompt?.kind === "Activation") return <Orders view={view} />;
  return (
    <>
      <Defences odds={view.odds} />
      <div class="realm-orders-list">
        {onPieces.map((move) => (
          <Order key={`${move.verb} ${move.target}`} move={move} view={view} />
        ))}
      </div>
    </>
  );
}

export default widget(() => {
  const view = useTrait("view");
  const prompt = useSynced("prompt", (wanted: boolean) => wanted);
  return (
    <LoneBoard>
      <Field view={view} />
      {prompt && <Commands view={view} />}
    </LoneBoard>
  );
}, 720);
