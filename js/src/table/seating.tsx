// The menu's ways to change how a seat is played.

import "./seating.css";
import type { SeatMenu } from "../generated/shared";
import { useConfirm } from "../kit/confirm";
import { Dialog } from "../kit/dialog";
import { Token, usePlay } from "../kit/play";
import { Switch } from "./switch";

interface SeatingProps {
  seating: SeatMenu;
}

/** Hands any seat of a pass-and-play game to a bot, or back to a person. */
export function PlayersAndBots({ seating, onClose }: SeatingProps & { onClose(): void }) {
  const { view, send } = usePlay();
  const confirm = useConfirm();

  async function handOver(seat: number, bot: string | null) {
    const name = view.players[seat];
    const [old, own] = [seating.bot_names[seat], seating.own_bots.includes(seat)];
    const question = own
      ? {
          title: `Replace ${name}'s bot?`,
          text: `Only a cell can bring ${old} back.`,
          yes: "Replace it",
        }
      : !old && {
          title: `Give ${name}'s seat to a bot?`,
          text: "It starts playing at once. You can take the seat back, but not the moves it makes.",
          yes: "Give it to the bot",
        };
    if (question && !(await confirm({ ...question, no: "Leave it" }))) return;
    await send("hand_over", { seat, bot });
  }

  return (
    <Dialog title="Players and bots" class="seating" onClose={onClose}>
      {view.players.map((name, seat) => {
        const [bot, own] = [seating.bot_names[seat] ?? "", seating.own_bots.includes(seat)];
        const shown = own ? "own" : bot;
        return (
          <label key={name}>
            <Token seat={seat} label="" />
            <b>{name}</b>
            <select
              aria-label={`Who plays ${name}`}
              value={shown}
              onChange={({ currentTarget: select }) => {
                const chosen = select.value;
                select.value = shown; // Until Python has made the change.
                handOver(seat, chosen || null);
              }}
            >
              <option value="">A person</option>
              {own && <option value="own">Your bot: {bot}</option>}
              {Object.entries(seating.bot_choices).map(([choice, about]) => (
                <option key={choice} value={choice} title={about}>
                  Bot: {choice}
                </option>
              ))}
            </select>
          </label>
        );
      })}
      <p class="faded">A seat's secrets stay hidden until its player asks to see them.</p>
    </Dialog>
  );
}

/** A switch for each seat that is played from this page. */
export function AutoPass({ seating, onClose }: SeatingProps & { onClose(): void }) {
  const { session, view, send } = usePlay();
  return (
    <Dialog title="Pass automatically" class="seating" onClose={onClose}>
      <p>
        The game stops asking about {seating.reactions}, and passes for you. Every other choice is
        still yours.
      </p>
      {session.seats.map((seat) => (
        <Switch
          key={seat}
          label={`Pass for ${view.players[seat]} on others' turns`}
          on={seating.passing.includes(seat)}
          onChange={(on) => send("pass_automatically", { seat, on })}
        />
      ))}
    </Dialog>
  );
}
