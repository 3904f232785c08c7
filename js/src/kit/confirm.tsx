import "./confirm.css";
import { type ComponentChildren, createContext } from "preact";
import { useCallback, useContext, useState } from "preact/hooks";
import { Dialog } from "./dialog";

export interface Confirmation {
  /** The question, such as "Delete this game?". */
  title: string;
  /** What would be lost. */
  text: string;
  /** The two buttons, each saying what it does. */
  yes: string;
  no: string;
}

export const DISCARD_CHANGES: Confirmation = {
  title: "Leave without keeping your changes?",
  text: "What you have entered will be lost.",
  yes: "Discard them",
  no: "Go on editing",
};

type Confirm = (confirmation: Confirmation) => Promise<boolean>;

const ConfirmContext = createContext<Confirm>(async () => false);

/** Asks before something is lost. Closing it is a no. VS Code blocks the browser's `confirm()`. */
export const useConfirm = () => useContext(ConfirmContext);

export function Confirmations({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState<(Confirmation & { resolve(yes: boolean): void }) | null>(null);
  const confirm = useCallback<Confirm>(
    (confirmation) => new Promise((resolve) => setOpen({ ...confirmation, resolve })),
    [],
  );
  const answer = (yes: boolean) => () => {
    setOpen(null);
    open?.resolve(yes);
  };
  return (
    <ConfirmContext.Provider value={confirm}>
      {children}
      {open && (
        <Dialog title={open.title} class="confirmation" onClose={answer(false)}>
          <p>{open.text}</p>
          <footer>
            <button type="button" class="button" onClick={answer(false)}>
              {open.no}
            </button>
            <button type="button" class="button primary" onClick={answer(true)}>
              {open.yes}
            </button>
          </footer>
        </Dialog>
      )}
    </ConfirmContext.Provider>
  );
}
