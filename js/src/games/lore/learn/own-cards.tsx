// Learn's tools, which serve a table with the box, and so know the cards that its owner entered.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { LabSnapshot } from "../../../generated/lore";
import { useAsk, useModel } from "../../../kit/kernel";
import { useNotify } from "../../../kit/notices";
import { ask } from "../../../kit/requests";
import { useDraft, useStorage } from "../../../kit/storage";
import { setAside, usePackAnswer } from "../../../packs/answer";
import { ownPack } from "../own-pack";
import { TIMES } from "../terms";
import { DuelLab } from "./duel-lab";

/** Draws its children once a service has the pack that this browser plays with. */
export function WithOwnCards({
  service,
  children,
}: {
  service: "lab" | "lore_tracker" | "reference";
  children: ComponentChildren;
}) {
  useStorage();
  const [ask, notify] = [useAsk(), useNotify()];
  const pack = ownPack.get()?.tables ?? null;
  const { checking, refused } = usePackAnswer(pack, (pack) => ask(`${service}.use_pack`, { pack }));
  useEffect(() => void (refused && notify(setAside("cards"), "error")), [refused, notify]);
  return checking ? null : children;
}

const Time = v.picklist(TIMES);
const Strengths = v.strictTuple([v.number(), v.number(), v.number()]);
const LabDraft = v.object({
  matchup: v.object({
    traits: Strengths,
    monster: Strengths,
    active_abilities: v.number(),
    auras: v.array(Time),
    companion: v.union([v.number(), v.string()]),
    bonus: v.number(),
    monster_aura: v.nullable(Time),
    monster_bonus: v.number(),
    time: Time,
  }),
});

/** The duel lab as a teacher's notebook set it up, with the stand-in cards. */
export function PresetDuelLab({ snapshot: { matchup } }: { snapshot: LabSnapshot }) {
  const ask = useAsk();
  const [ready, setReady] = useState(false);
  useEffect(() => {
    ask("lab.use_pack", { pack: null });
    ask("lab.arrange", { matchup }).then(() => setReady(true));
  }, [ask]);
  return ready ? <DuelLab /> : null;
}

/** The duel lab, with the numbers that were last in it. */
export function KeptDuelLab() {
  const model = useModel();
  const [draft, setDraft] = useDraft("duel-lab", LabDraft);
  const [ready, setReady] = useState(!draft);
  useEffect(() => {
    // It is refused if it names a card that has left the pack, and the lab then starts afresh.
    const done = () => setReady(true);
    if (draft) ask(model, "lab.arrange", draft).then(done, done);
  }, [model]);
  return ready && <DuelLab onChange={(matchup) => setDraft({ matchup })} />;
}
