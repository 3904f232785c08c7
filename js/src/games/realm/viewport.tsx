import wholeIcon from "icon:expand";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../kit/icon";
import { type Camera, confine, framing, panned, zoomed } from "./camera";
import { between, CELL, type Point } from "./geography";

interface ViewportProps {
  size: Point;
  /** Places to bring into sight whenever they change. */
  interest: Point[];
  children: ComponentChildren;
}

const READABLE = 0.55;
/** Further off than this, a name that can be read is wider than its place. */
const CROWDED = 0.42;
/** How far a press may stray and still be a tap. For a finger, it is what browsers allow. */
const TAP_SLOP = { mouse: 6, finger: 15 };
const WHOLE: Camera = { at: [0, 0], scale: 0 };

/** A window on something large. Drag to pan; pinch, Ctrl-scroll or use the buttons to zoom. */
export function Viewport({ size, interest, children }: ViewportProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [pane, setPane] = useState(size);
  const [wanted, setWanted] = useState(WHOLE);
  const [chosenScale, setChosenScale] = useState(READABLE);
  const [gliding, setGliding] = useState(false);
  const fingers = useRef(new Map<number, Point>());
  /** Where the press began, until it becomes a drag or a pinch. */
  const tap = useRef<Point | null>(null);
  const { at, scale } = confine(wanted, size, pane);

  const steer = (change: (camera: Camera) => Camera, glide = false) => {
    setGliding(glide);
    setWanted((camera) => change(confine(camera, size, pane)));
  };
  const zoom = (factor: number, pivot?: Point) => {
    steer((camera) => zoomed(camera, factor, pivot), !pivot);
    setChosenScale(scale * factor);
  };
  const show = (points: Point[]) =>
    steer(() => framing(points, [CELL.width, CELL.height * 1.4], pane, chosenScale), true);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setPane([width, height]);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (interest.length) show(interest);
  }, [interest.join(), pane.join()]);

  function fromMiddle({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x = 0, y = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return [clientX - x - pane[0] / 2, clientY - y - pane[1] / 2];
  }

  function press(event: PointerEvent) {
    if (event.isPrimary) {
      fingers.current.clear();
      tap.current = fromMiddle(event);
    }
    fingers.current.set(event.pointerId, fromMiddle(event));
  }

  function drag(event: PointerEvent) {
    const before = fingers.current.get(event.pointerId);
    if (!before || !event.buttons) return;
    const now = fromMiddle(event);
    const gap = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const [, other] = [...fingers.current].find(([id]) => id !== event.pointerId) ?? [];
    fingers.current.set(event.pointerId, now);
    const slop = TAP_SLOP[event.pointerType === "mouse" ? "mouse" : "finger"];
    if (tap.current && !other && gap(now, tap.current) < slop) return;
    tap.current = null;
    frame.current?.setPointerCapture(event.pointerId);
    const share = other ? 0.5 : 1;
    steer((camera) => panned(camera, [(now[0] - before[0]) * share, (now[1] - before[1]) * share]));
    if (other) zoom(gap(now, other) / (gap(before, other) || 1), between(now, other, 0.5));
  }

  function followKeyboard({ target }: FocusEvent) {
    if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const [dx, dy] = fromMiddle({ clientX: x + width / 2, clientY: y + height / 2 });
    steer((camera) => panned(camera, [-dx, -dy]), true);
  }

  const button = (label: string, face: ComponentChildren, factor: number) => (
    <button
      type="button"
      class="button round"
      aria-label={label}
      data-repeats
      onClick={() => zoom(factor)}
    >
      {face}
    </button>
  );
  return (
    <section class="realm-map" aria-label="Map" data-pans>
      <div
        ref={frame}
        class="realm-window"
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={(event) => fingers.current.delete(event.pointerId)}
        onClickCapture={(event) => {
          if (event.detail && !tap.current) event.stopPropagation();
        }}
        onFocusIn={followKeyboard}
        onWheel={(event) => {
          if (!event.ctrlKey) return;
          event.preventDefault();
          zoom(Math.exp(-event.deltaY / 200), fromMiddle(event));
        }}
      >
        <div
          class={`realm-world ${gliding ? "gliding" : ""}`}
          data-distance={scale < CROWDED ? "far" : scale < READABLE ? "middle" : "near"}
          style={{
            "--scale": scale,
            width: `${size[0]}px`,
            height: `${size[1]}px`,
            transform: `scale(${scale}) translate(${-at[0]}px, ${-at[1]}px)`,
          }}
        >
          {children}
        </div>
      </div>
      <div class="realm-zoom">
        {button("Zoom in", "+", 1.4)}
        {button("Zoom out", "−", 1 / 1.4)}
        {button("Show the whole map", <Icon path={wholeIcon} />, 0.01)}
      </div>
    </section>
  );
}
