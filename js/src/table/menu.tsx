import menuIcon from "icon:hamburger-menu";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog";
import { download, fromBase64 } from "../kit/files";
import { Icon } from "../kit/icon";
import { usePlay } from "../kit/play";

interface MenuProps {
  /** The game's name. */
  title: string;
  standIns?: boolean;
  onRules?: () => void;
  children: ComponentChildren;
}

export function Menu({ title, standIns, onRules, children }: MenuProps) {
  const { sitting, view, send } = usePlay();
  const [open, setOpen] = useState(false);
  const seesAll = new Set([...sitting.seats, ...sitting.bots]).size === view.players.length;
  const save = async () => {
    const contents = await send<string>("save");
    const day = new Date().toISOString().slice(0, 10);
    if (contents) download(`${view.game}-${day}.json`, fromBase64(contents), "application/json");
  };
  return (
    <>
      {standIns && <span class="stand-in-mark">Stand-in cards</span>}
      <button type="button" class="button round" aria-label="Menu" onClick={() => setOpen(true)}>
        <Icon path={menuIcon} />
      </button>
      {open && (
        <Dialog title="Menu" class="table-menu" onClose={() => setOpen(false)}>
          {onRules && (
            <button
              type="button"
              class="button"
              onClick={() => {
                setOpen(false);
                onRules();
              }}
            >
              Rules and cards
            </button>
          )}
          {(seesAll || view.result) && (
            <button type="button" class="button" onClick={save}>
              Download a save
            </button>
          )}
          {children}
          <p class="faded">
            An unofficial companion to {title}.
            {standIns &&
              " Cards marked as stand-ins are our own invention, not the published ones."}{" "}
            Emblems are from game-icons.net (CC BY 3.0).
          </p>
        </Dialog>
      )}
    </>
  );
}
