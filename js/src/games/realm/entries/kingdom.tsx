import "../lone.css";
import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Chronicle, Kingdom, Realms } from "../kingdom";

export default widget(() => {
  const standing = {
    chapter: useTrait("chapter"),
    chapters: useTrait("chapters"),
    teams: useTrait("teams"),
    realms_to_win: useTrait("realms_to_win"),
  };
  return (
    <LoneBoard>
      <Kingdom view={standing} />
      <div class="panel">
        <Realms realms={useTrait("realms")} />
      </div>
      <Chronicle quests={useTrait("quests")} fallen={useTrait("fallen")} />
    </LoneBoard>
  );
}, NARROW);
