// Learn's tools, which serve a table with the box, and so know the cards that its owner entered.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Matchup } from "../../../generated/lore";
import { ask, useAsk, useModel } from "../../../kit/kernel";
import { anything, mapOf, record } from "../../../kit/shape";
import { useDraft, useStorage } from "../../../kit/storage";
import { ownPack } from "../own-pack";
import { DuelLab } from "./duel-lab";

/** Draws its children once a service has the pack that this browser plays with. */
export function WithOwnCards({
  service,
  children,
}: {
  service: "lab" | "reference";
  children: ComponentChildren;
}) {
  useStorage();
  const ask = useAsk();
  const pack = ownPack.get()?.tables ?? null;
  const [sent, setSent] = useState<typeof pack>();
  useEffect(() => void ask(`${service}.use_pack`, { pack }).then(() => setSent(pack)), [ask, pack]);
  return sent === pack ? children : null;
}

const LabDraft = record({ matchup: mapOf(anything) });

/** The duel lab, with the numbers that were last in it. */
export function KeptDuelLab() {
  const model = useModel();
  const [draft, setDraft] = useDraft("duel-lab", LabDraft);
  const [ready, setReady] = useState(!draft);
  useEffect(() => {
    // It is refused if it names a card that has left the pack, and the lab then starts afresh.
    const done = () => setReady(true);
    if (draft)
      ask(model, "lab.arrange", { matchup: draft.matchup as unknown as Matchup }).then(done, done);
  }, [model]);
  return ready && <DuelLab onChange={(matchup) => setDraft({ matchup: { ...matchup } })} />;
}
