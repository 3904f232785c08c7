import "./tracker.css";
import { useEffect, useState } from "preact/hooks";
import type { TrackedGame, TrackedPlayer } from "../../../generated/lore";
import { useConfirm } from "../../../kit/confirm";
import { Opening } from "../../../kit/opening";
import { useDraft } from "../../../kit/storage";
import { StorageBanner } from "../../../kit/storage-banner";
import type { Sheets } from "../pad/memory";
import { blankTally } from "../pad/play";
import { prefill } from "../pad/prefill";
import { Day } from "./day";
import { TableDuel } from "./duel";
import { HeroDraft, HeroForm, heroDraft } from "./hero-form";
import { type Box, useGame } from "./kept-game";
import { Checklist, Party } from "./setup";

const REPLACE = {
  title: "Start a new game?",
  text: "The last one is not over. Its heroes and its clock will be lost.",
  yes: "Start the new one",
  no: "Keep the last one",
};

interface TrackerProps {
  /** The score pad's, which a finished game fills in before `showPad` is called. */
  sheets: Sheets;
  showPad: () => void;
}

export function Tracker({ sheets, showPad }: TrackerProps) {
  const confirm = useConfirm();
  const { tracker, begin, beginning, send, waiting } = useGame();
  const [planning, setPlanning] = useState(false);
  const [hero, setHero] = useDraft("lore-tracker:hero", HeroDraft);
  if (!tracker) return <Opening />;
  const { game, own, record } = tracker;

  async function start(players: TrackedPlayer[]) {
    const underWay = game && !game.over && (game.begun || game.heroes.some(({ sheet }) => sheet));
    const begun = (!underWay || (await confirm(REPLACE))) && (await begin({ players }));
    if (begun) setPlanning(false);
    return begun;
  }

  async function score({ id, heroes }: TrackedGame) {
    const players = heroes.map(({ name, colour, sheet }) => ({
      tally: { ...blankTally(name), renown: sheet?.renown ?? 0 },
      colour,
      character: sheet?.character ?? "",
    }));
    if (await prefill(sheets, id, players, confirm)) showPad();
  }

  const box: Box | null = game && {
    game,
    own,
    enter: (entry) => send("enter", { entry }),
    roll: () => send("roll"),
    undo: () => send("undo"),
    editHero: (seat) => setHero(heroDraft(game, seat, hero)),
    changeHero: (seat, changes) => send("change_hero", { seat, changes }),
  };

  function screen() {
    const onNew = () => setPlanning(true);
    if (!box || planning) {
      return (
        <Party
          last={game?.heroes}
          locked={beginning}
          onBegin={start}
          onBack={() => setPlanning(false)}
        />
      );
    }
    if (!box.game.begun) return <Checklist box={box} onNew={onNew} />;
    if (box.game.duel) return <TableDuel box={box} duel={box.game.duel} />;
    return <Day box={box} onNew={onNew} onScore={() => score(box.game)} />;
  }

  return (
    <div class="box" aria-busy={waiting > 0}>
      {record && <StorageBanner advice="A reload may lose the game." />}
      {screen()}
      {waiting > 0 && <Waiting taps={waiting} />}
      {box && hero?.game === box.game.id && !hero.closed && (
        <HeroForm box={box} draft={hero} setDraft={setHero} />
      )}
    </div>
  );
}

/** It shows only when an answer is slow. */
function Waiting({ taps }: { taps: number }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), 1500);
    return () => clearTimeout(timer);
  }, []);
  return slow && <p class="box-waiting">Waiting to count {taps} of your taps…</p>;
}
