import "./card-spot.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AlreadyNamed } from "./card";
import { Dialog } from "./dialog";
import { useOptionalPlay } from "./play";

interface CardSpotProps {
  target: string;
  name: string;
  /** The card at a size to be read. */
  enlarged: ComponentChildren;
  /** A verb whose moves act on this card without naming it, such as taking the top of a deck. */
  verb?: string;
  /** The target of the spot that it lies on. A touch may be meant for that, so its move is offered. */
  liesOn?: string;
  /** More to offer beside the enlarged card. */
  extras?: (close: () => void) => ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

const HOVER_MS = 300;

/** A card on the table. Hovering enlarges it, and touching it also offers its moves. */
export function CardSpot(props: CardSpotProps) {
  const { target, name, enlarged, verb, liesOn, extras, children } = props;
  const playing = useOptionalPlay();
  const button = useRef<HTMLButtonElement>(null);
  const [hovering, setHovering] = useState(false);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);

  const own = playing?.moves.filter((move) => move.target === target) ?? [];
  const nearby = playing?.moves.filter((move) => move.verb === verb || move.target === liesOn);
  const moves = [...own, ...(nearby ?? [])];
  return (
    <>
      <button
        type="button"
        ref={button}
        class={`card-spot ${props.class ?? ""} ${own.length ? "lit" : ""}`}
        data-target={target}
        data-verb={own[0]?.verb}
        aria-haspopup="dialog"
        onPointerEnter={(event) => setHovering(event.pointerType === "mouse")}
        onPointerLeave={() => setHovering(false)}
        onClick={() => {
          setHovering(false);
          setOpen(true);
        }}
      >
        <span class="unseen">{own.map((move) => move.label).join(", or ") || name}</span>
        <AlreadyNamed.Provider value>{children}</AlreadyNamed.Provider>
      </button>
      {hovering && <Peek beside={button}>{enlarged}</Peek>}
      {open && (
        <Dialog title={name} class="inspector" onClose={close}>
          {enlarged}
          {moves.map((move) => (
            <button
              key={move.label}
              type="button"
              class="button primary"
              data-verb={move.verb}
              onClick={() => {
                close();
                playing?.play(move);
              }}
            >
              {move.label}
            </button>
          ))}
          {playing && !moves.length && (
            <p class="faded">{playing.session.locked ?? playing.whyNot(target)}</p>
          )}
          {extras?.(close)}
        </Dialog>
      )}
    </>
  );
}

interface PeekProps {
  beside: { current: HTMLElement | null };
  children: ComponentChildren;
}

/** A popover, as only the top layer escapes a notebook cell's clipping. */
function Peek({ beside, children }: PeekProps) {
  const peek = useRef<HTMLDivElement>(null);
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), HOVER_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    const [element, card] = [peek.current, beside.current?.getBoundingClientRect()];
    if (!element || !card) return;
    element.showPopover();
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = card.right + width + 16 < innerWidth ? card.right + 10 : card.left - width - 10;
    const top = Math.min(card.top + (card.height - height) / 2, innerHeight - height - 8);
    element.style.inset = `${Math.max(8, top)}px auto auto ${Math.max(8, left)}px`;
  }, [due, beside]);
  return due ? (
    <div ref={peek} class="peek" popover="manual" aria-hidden="true">
      {children}
    </div>
  ) : null;
}
