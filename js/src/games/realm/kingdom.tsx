// How the struggle stands.

import type { ComponentChildren } from "preact";
import type { View } from "../../generated/realm";
import { capital, listed } from "../../kit/words";
import { Arms, Count, SIDES, TEAMS } from "./symbols";

interface KingdomProps {
  view: Pick<View, "chapter" | "chapters" | "teams" | "realms_to_win">;
  children?: ComponentChildren;
}

export function Kingdom({ view, children }: KingdomProps) {
  return (
    <header class="realm-kingdom">
      <h2>
        Chapter {view.chapter} <small>of {view.chapters}</small>
      </h2>
      {SIDES.map((side) => {
        const { realms, provisions, boons, deck } = view.teams[side];
        return (
          <div key={side} class="realm-team" data-side={side}>
            <Arms side={side} />
            <span>
              <b>{TEAMS[side]}</b>
              <small>
                {realms}
                {side === "usurper" && ` of ${view.realms_to_win}`} realms{" "}
                <span>{deck} in deck</span>
              </small>
            </span>
            <span class="realm-stack">
              <Count of="provisions" count={provisions} always />
              <Count of="boons" count={boons} always />
            </span>
          </div>
        );
      })}
      <div class="realm-tools">{children}</div>
    </header>
  );
}

export function Chronicle({ quests, fallen }: Pick<View, "quests" | "fallen">) {
  return (
    <section class="realm-chronicle panel" aria-label="Quests and the fallen">
      <p>
        <b>Quest deck:</b> {quests.deck} left.
        {quests.last && ` Last drawn: ${quests.last.name}. ${quests.last.text}`}
      </p>
      {fallen.length > 0 && (
        <p>
          <b>Fallen:</b> {listed(fallen)}.
        </p>
      )}
    </section>
  );
}

/** Who holds each. */
export function Realms({ realms }: Pick<View, "realms">) {
  return (
    <ul class="realm-key" aria-label="Realms">
      {realms.map((realm) => (
        <li key={realm.name}>
          <Arms side={realm.side} /> {realm.name}
        </li>
      ))}
    </ul>
  );
}

export function Victory({ view }: { view: View }) {
  const { winners = [], reason = "" } = view.result ?? {};
  const side = view.sides[view.players.indexOf(winners[0] ?? "")] ?? "loyal";
  return (
    <div class="realm-victory">
      <Arms side={side} />
      <h2>The {TEAMS[side]} win</h2>
      <b>{listed(winners)}</b>
      <p>{capital(reason.slice(reason.indexOf(":") + 1).trim())}</p>
      <Realms realms={view.realms} />
    </div>
  );
}
