import "./final.css";
import { useEffect, useState } from "preact/hooks";
import { useAsk } from "../kit/kernel";
import { usePlay } from "../kit/play";
import { recordPlay } from "../pad/memory";
import { Outcome } from "../pad/outcome";
import { fromKernel, type KernelScore } from "../pad/standings";

type Play = Parameters<typeof recordPlay>[0];

interface FinalScoreProps {
  service: string;
  score: KernelScore;
}

/** Everyone's breakdown. A game that was played from this page also enters its score history. */
export function FinalScore({ service, score }: FinalScoreProps) {
  const ask = useAsk();
  const tookPart = usePlay().sitting.seats.length > 0;
  const [play, setPlay] = useState<Play>();
  useEffect(() => void ask<Play>(`${service}_score.play`).then(setPlay), [ask, service]);
  useEffect(() => void (play && tookPart && recordPlay(play)), [play, tookPart]);
  return play ? <Outcome score={fromKernel(score, play.players)} /> : null;
}
