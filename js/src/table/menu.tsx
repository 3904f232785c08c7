import menuIcon from "icon:hamburger-menu";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog";
import { downloadFile } from "../kit/files";
import { Icon } from "../kit/icon";
import { useNotify } from "../kit/notices";
import { usePlay } from "../kit/play";
import { listed, localDay } from "../kit/words";
import { AutoPass, PlayersAndBots } from "./seating";

interface MenuProps {
  /** The game's name. */
  title: string;
  standIns?: boolean;
  onRules?: () => void;
  children: ComponentChildren;
}

export function Menu({ title, standIns, onRules, children }: MenuProps) {
  const { session, view, send } = usePlay();
  const { seating } = session;
  const notify = useNotify();
  const [open, setOpen] = useState<"menu" | "players" | "passing" | null>(null);
  const close = () => setOpen(null);
  const entry = (label: string, act: () => void) => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
  const seesAll = new Set([...session.seats, ...session.bots]).size === view.players.length;
  const handsOver = !view.result && Object.keys(seating?.bot_choices ?? {}).length > 0;
  const passes = !view.result && seating?.reactions && session.seats.length > 0;
  const save = async () => {
    const contents = await send("save");
    if (!contents) return;
    downloadFile({ name: `${view.game}-${localDay()}.json`, data: contents }, "application/json");
    const unsaved = listed(seating?.own_bots.map((seat) => view.players[seat] ?? "") ?? []);
    if (unsaved) notify(`A save cannot hold a bot of your own, so it leaves ${unsaved} to people.`);
  };
  return (
    <>
      {standIns && <span class="stand-in-mark">Stand-in cards</span>}
      <button type="button" class="button round" aria-label="Menu" onClick={() => setOpen("menu")}>
        <Icon path={menuIcon} />
      </button>
      {open === "menu" && (
        <Dialog title="Menu" class="table-menu" onClose={close}>
          {onRules &&
            entry("Rules and cards", () => {
              close();
              onRules();
            })}
          {handsOver && entry("Players and bots", () => setOpen("players"))}
          {passes && entry("Pass automatically", () => setOpen("passing"))}
          {(seesAll || view.result) && entry("Download a save", save)}
          {children}
          <p class="faded">
            An unofficial companion to {title}.
            {standIns &&
              " Cards marked as stand-ins are our own invention, not the published ones."}{" "}
            Emblems are from game-icons.net (CC BY 3.0).
          </p>
        </Dialog>
      )}
      {seating && open === "players" && <PlayersAndBots seating={seating} onClose={close} />}
      {seating && open === "passing" && <AutoPass seating={seating} onClose={close} />}
    </>
  );
}
