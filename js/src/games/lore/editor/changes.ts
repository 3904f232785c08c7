// Asking Python to change the pack.

import { useState } from "preact/hooks";
import type { EditOutcome, KeptPack } from "../../../generated/lore";
import type { Problem } from "../../../generated/shared";
import { useAsk } from "../../../kit/kernel";
import type { Arguments, RequestOf } from "../../../kit/requests";

export type Cells = Record<string, string>;

export const STAND_IN = "stand in";

/** Gives whether the change was made. */
export type Change = <Name extends Exclude<RequestOf<"packs">, "preview" | "download">>(
  request: Name,
  ...args: Arguments<`packs.${Name}`>
) => Promise<boolean>;

export interface Changes {
  change: Change;
  /** Why the last change was refused. */
  problems: Problem[];
}

export function useChanges(onKept?: (pack: KeptPack | null) => unknown): Changes {
  const ask = useAsk();
  const [problems, setProblems] = useState<Problem[]>([]);
  const change: Change = async (request, ...args) => {
    const outcome: EditOutcome | undefined = await ask(`packs.${request}`, ...args);
    setProblems(outcome?.problems ?? []);
    if (outcome?.kept === undefined) return false;
    if (request !== "resume") onKept?.(outcome.kept);
    return true;
  };
  return { change, problems };
}
