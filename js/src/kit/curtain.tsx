import "./curtain.css";
import hidden from "icon:sight-disabled";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lastTap, type Point } from "./double-tap";
import { Icon } from "./icon";
import { Token, usePlay } from "./play";

/** How far, in pixels, the button keeps from where the last player's finger was. */
const CLEARANCE = 40;

/** Hides a seat's secrets until the device has been passed, and its player says so. */
export function Curtain({ seat }: { seat: number }) {
  const { view, send } = usePlay();
  const button = useRef<HTMLButtonElement>(null);
  const [dodging, setDodging] = useState(false);
  useLayoutEffect(() => {
    const [tap, place] = [lastTap(), button.current?.getBoundingClientRect()];
    if (tap && place && isNear(tap, place)) setDodging(!dodging);
  }, [seat]);
  return (
    // The keyboard is led here and not to the button, so that it takes Tab and then Enter.
    <section
      class="scene parchment curtain"
      aria-label="A private choice"
      tabIndex={-1}
      data-dodging={dodging}
    >
      <Token seat={seat} label="" />
      <h2>Pass to {view.players[seat]}</h2>
      <p>
        <Icon path={hidden} /> The next choice is private. Everyone else, look away.
      </p>
      <button
        ref={button}
        type="button"
        class="button primary"
        data-verb="ready"
        onClick={() => send("ready", { seat })}
      >
        I am {view.players[seat]}: show me
      </button>
    </section>
  );
}

const isNear = ({ y }: Point, { top, bottom }: DOMRect) =>
  y > top - CLEARANCE && y < bottom + CLEARANCE;
