import "./sky.css";
import type { ComponentChildren } from "preact";
import type { Clock } from "../../generated/lore";
import { Token } from "../../kit/play";
import { Sym } from "./symbols";
import { TIMES } from "./terms";

interface SkyProps {
  clock: Pick<Clock, "day" | "time" | "turn">;
  /** What stands on the time of day, in place of the token of the seat whose turn it is. */
  marker?: ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** The Time of Day board, and the sky that it puts behind whatever is inside. */
export function Sky({ clock, marker, tools, children }: SkyProps) {
  return (
    <section class="sky" data-time={clock.time} aria-label="Time of Day and fields">
      <header class="time-of-day">
        <h2>
          Day {clock.day} <small>of 3</small>
        </h2>
        <ol>
          {TIMES.map((time) => (
            <li key={time} aria-current={time === clock.time ? "time" : undefined}>
              <Sym name={time} />
              <span aria-hidden="true">{time}</span>
              {time === clock.time && (marker ?? <Token seat={clock.turn} label="$'s turn" />)}
            </li>
          ))}
        </ol>
        {tools}
      </header>
      {children}
    </section>
  );
}
