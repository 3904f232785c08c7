import { anything, listOf, mapOf, type Of, orNull, record, text } from "../kit/shape";
import { useDraft } from "../kit/storage";

export type Player = Of<typeof Player>;
/** `pick` names what the player plays with: a character, say, or a deck. Blank leaves it to chance. */
const Player = record({ name: text, pick: text, bot: text });

const Form = record({ players: orNull(listOf(Player)), options: mapOf(anything) });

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
