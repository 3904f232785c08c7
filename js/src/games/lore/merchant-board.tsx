import "./boards.css";
import "./merchant-board.css";
import type { ActionCard, Merchant } from "../../generated/lore";
import { memo } from "../../kit/memo";
import { Spot } from "../../kit/play";
import { counted } from "../../kit/words";
import { CardBack, Deck, EmptySlot, TableCard } from "./card";
import { Brief, Sym } from "./symbols";

export const MerchantBoard = memo(function MerchantBoard({
  merchant,
  actions,
}: {
  merchant: Merchant;
  actions: ActionCard[];
}) {
  const { market, character, characters, away } = merchant;
  return (
    <section class="board merchant-board" aria-label="Merchant board">
      <h2>
        Merchant <small>{merchant.deck} Abilities to come</small>
      </h2>
      <div class="card-row market">
        {market.map((card, slot) =>
          card ? <TableCard key={card.id} face={card} /> : <EmptySlot key={slot}>Sold</EmptySlot>,
        )}
        {!character && <EmptySlot>No merchant character yet</EmptySlot>}
        {character && away && <CardBack symbol="merchant" label="Away" />}
        {character && !away && (
          <Deck pile={{ count: characters, top: character }} symbol="merchant" label="merchants" />
        )}
        <Spot
          target="aura"
          label={`Second aura, for ${counted(merchant.aura_price, "gem")}`}
          class="aura-for-sale"
        >
          <Sym name="aura" />
          2nd aura
          <Brief text={`${merchant.aura_price} [gem]`} />
        </Spot>
      </div>
      <div class="action-row">
        {actions.map(({ action, name, cost, taken }, slot) => (
          <Spot
            key={slot}
            target={`action:${slot}`}
            label={`${name} (${cost?.text ?? "free"}), ${taken ? "taken" : "not on offer"}`}
            class={`action ${taken ? "taken" : ""}`}
          >
            <span class="action-cost">{cost ? <Brief text={cost.brief} /> : "Free"}</span>
            <span key={action} class="action-card" data-action={action}>
              <Sym name={action} />
              {name}
            </span>
          </Spot>
        ))}
      </div>
    </section>
  );
});
