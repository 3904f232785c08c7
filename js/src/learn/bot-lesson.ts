// The lesson in which a student writes a bot. Only the static site can run it.

import { type ComponentType, createContext } from "preact";
import * as v from "valibot";
import { stored } from "../kit/storage";
import { HOME } from "./course";

export const BOT_LESSON = `${HOME}/your-bot`;

/** Its page, at the stage with that number. Null on a server, which runs no visitor's code. */
export const BotLessonPage = createContext<ComponentType<{ stage: number }> | null>(null);

const Bots = v.object({
  /** Both are by the title of a stage. */
  code: v.record(v.string(), v.string()),
  solved: v.array(v.string()),
});

export const NO_BOTS: v.InferOutput<typeof Bots> = { code: {}, solved: [] };
export const storedBots = stored("lore-widgets.bots", Bots, NO_BOTS);
