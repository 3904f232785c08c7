// The traits of a board that is shown alone.

import type { Traits } from "../../generated/realm";
import { traitHook } from "../../kit/board";

export const useTrait = traitHook<Traits>();
