import "./final.css";
import { useEffect, useState } from "preact/hooks";
import type { Play, Score } from "../../generated/lore";
import { useAsk } from "../../kit/kernel";
import type { TablePath } from "../../kit/play";
import { usePlay } from "../../kit/play";
import { recordPlay } from "./pad/memory";
import { Outcome } from "./pad/outcome";
import { fromKernel } from "./pad/standings";

interface FinalScoreProps {
  service: TablePath;
  score: Score;
}

/** Everyone's breakdown. A game that was played from this page also enters its score history. */
export function FinalScore({ service, score }: FinalScoreProps) {
  const ask = useAsk();
  const tookPart = usePlay().session.seats.length > 0;
  const [play, setPlay] = useState<Play>();
  useEffect(() => void ask(`${service}.score.play`).then(setPlay), [ask, service]);
  useEffect(() => void (play && tookPart && recordPlay(play)), [play, tookPart]);
  return play ? <Outcome score={fromKernel(score, play.players)} /> : null;
}
