import { Fragment } from "preact";
import type { View } from "../../generated/realm";
import { Dialog } from "../../kit/dialog";
import { Key } from "./symbols";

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
      {view.guide.map(([heading, ...paragraphs]) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          {paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Fragment>
      ))}
      <h3>At the table</h3>
      <p>
        Touch a lit space to go there, and any other to see who is in it. A name with a dashed rim
        can be reached in further steps. Plain borders are dashed white. Call on an ally or stake a
        boon before you act, and the odds will count it. Undo takes back anything short of a roll or
        a draw, so try a card to see what it can do.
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
