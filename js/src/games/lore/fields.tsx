import "./fields.css";
import type { FieldView } from "../../generated/lore";
import { Emblem } from "../../kit/icon";
import { memo } from "../../kit/memo";
import { useGlide } from "../../kit/motion";
import { Spot, Token, usePlay } from "../../kit/play";
import { listed } from "../../kit/words";
import { Deck, TableCard } from "./card";
import { Scenery } from "./scenery";
import { Brief, Sym } from "./symbols";

export const Fields = memo(function Fields({ fields }: { fields: FieldView[] }) {
  const { seat, waiting } = usePlay().view;
  const board = useGlide<HTMLDivElement>(fields.map(({ seats }) => seats).join("/"));
  return (
    <div class="fields" ref={board} style={{ "--fields": fields.length }}>
      {fields.map((field, index) => (
        <Land
          key={field.card.id}
          field={field}
          index={index}
          standingHere={seat !== null && field.seats.includes(seat)}
          waiting={waiting}
        />
      ))}
    </div>
  );
});

interface LandProps {
  field: FieldView;
  index: number;
  /** Whether the viewer's hero is. */
  standingHere: boolean;
  waiting: number[];
}

const Land = memo(function Land({ field, index, standingHere, waiting }: LandProps) {
  const { card, glowing, active, seats } = field;
  const target = `field:${index}`;
  const auras = `${listed(card.auras)}${glowing ? ", matching now" : ""}`;
  const signpost = `Auras: ${auras}. Field reward: ${card.reward.text}.`;
  return (
    <div class={`field ${glowing ? "glowing" : ""}`}>
      <Spot target={target} label={card.name} class="land">
        <Scenery land={card.scenery} />
      </Spot>
      <div class="field-things">
        <TableCard face={card} class="signpost" liesOn={target}>
          <b aria-hidden="true">{card.name}</b>
          <span role="img" aria-label={signpost}>
            <span class="field-auras">
              {card.auras.map((aura) => (
                <Sym key={aura} name={aura} />
              ))}
              {glowing && <em>now</em>}
            </span>
            <Brief text={card.reward.brief} />
          </span>
        </TableCard>
        <div class="field-quests">
          {field.quests.count > 0 && (
            <Deck
              pile={field.quests}
              symbol="quest"
              label="Quests"
              liesOn={target}
              verb={standingHere ? "quest" : undefined}
            />
          )}
        </div>
        {active.length > 0 && (
          <p
            class="field-boost"
            title={`Active here: ${active.map(({ name }) => name).join(", ")}`}
          >
            {active.map(({ name, emblem }) => (
              <Emblem key={name} name={emblem} />
            ))}
            ×{field.boost}
          </p>
        )}
        <div class="field-tokens">
          {seats.map((seat) => (
            <span key={seat} data-piece={seat} class={waiting.includes(seat) ? "awake" : ""}>
              <Token seat={seat} label={`$ is at ${card.name}`} />
            </span>
          ))}
        </div>
      </div>
    </div>
  );
});
