import { Dialog } from "../kit/dialog";
import { Key } from "./symbols";
import type { View } from "./types";

export function StandIns({ parts }: { parts: string[] }) {
  return (
    <section aria-label="Stand-ins">
      <p>
        Arthur's Realm is by S. William Nesbitt II, and this version is unofficial. The characters,
        actions and spells follow its character booklet.{" "}
        <b>These parts are stand-ins of our own, not the published game:</b>
      </p>
      <ul>
        {parts.map((part) => (
          <li key={part}>{part}</li>
        ))}
      </ul>
    </section>
  );
}

export function Guide({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <h3>Winning</h3>
      <p>
        The <b>Loyals</b> bring the Grail to Camelot, or kill both Morgan and Mordred. The{" "}
        <b>Usurpers</b> kill or charm Arthur, or hold {view.realms_to_win} realms. After chapter{" "}
        {view.chapters}, the side with more realms wins, and the Loyals win a tie.
      </p>
      <p>
        A realm changes hands at a chapter's end if only the other side has revealed characters
        there, and no castle stands against them.
      </p>
      <h3>A turn</h3>
      <p>
        Play a card from your hand. That character gets a move and an action. Touch a lit space to
        go there, and any other to see who is in it. Undo takes back anything short of a roll or a
        draw, so try a card to see what it can do.
      </p>
      <p>
        A dashed white border takes the move. Trees, mountains and water take the action as well.
        Call on an ally or stake a boon before you act, and the odds will count it.
      </p>
      <h3>The pieces</h3>
      <p>
        Loyals are round and red, Usurpers square and blue. A pale Usurper with a broken rim is not
        yet revealed: Loyals cannot attack it, and it cannot take a realm.
      </p>
      <Key />
      <h3>Stand-ins</h3>
      <StandIns parts={view.stand_ins} />
    </Dialog>
  );
}
