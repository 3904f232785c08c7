import * as v from "valibot";
import { useDraft } from "../kit/storage";

export type Player = v.InferOutput<typeof Player>;
/** `pick` names what the player plays with: a character, say, or a deck. Blank leaves it to chance. */
const Player = v.object({ name: v.string(), pick: v.string(), bot: v.string() });

const Form = v.object({
  players: v.nullable(v.array(Player)),
  options: v.record(v.string(), v.unknown()),
});

export type SetupDraft = ReturnType<typeof useSetupDraft>;

/** All that has been chosen on a game's setup screen. It is kept until the game begins. */
export function useSetupDraft(game: string, hosted = false) {
  const [draft, setDraft] = useDraft(`${hosted ? "host" : "play"}:${game}`, Form);
  const form = draft ?? { players: null, options: {} };
  return {
    /** Its `players` are null, and its `options` empty, until some are changed. */
    ...form,
    setPlayers: (players: Player[]) => setDraft({ ...form, players }),
    setOptions: (options: Record<string, unknown>) => setDraft({ ...form, options }),
    discard: () => setDraft(null),
  };
}
