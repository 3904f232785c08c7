"""The Quest deck, and the treasures that it brings in."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.core.words import count
from lore_widgets.games.realm import combat, decks, movement, rolls, stores, victory
from lore_widgets.games.realm.cards import Character, Quest
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, SIDES, USURPER

_TEXTS = {
    "character": "It brings {who} into play.",
    "rally": "{who} gains {helpers}, or is succeeded if he has fallen.",
    "Excalibur": "The quester takes Excalibur: +1 Combat, or +2 for a Pendragon.",
    "Grail": "The Grail lies here, under {chips}.",
    "boons": "The quester gains {boons}.",
    "provisions": "The quester's side gains {provisions}.",
}


def text(quest: Quest) -> str:
    amounts = {"helpers": "Helper", "chips": "quest chip", "boons": "boon"}
    counted = {slot: count(quest.amount, thing) for slot, thing in amounts.items()}
    provisions = count(quest.amount, "provision")
    return _TEXTS[quest.kind].format(who=quest.character, provisions=provisions, **counted)


def new_figure(card: Character, *, basic: bool = False) -> Figure:
    """As it first comes into play. A Fay starts among the Usurpers."""
    has = card.has
    side = {"loyal": LOYAL, "usurper": USURPER, "fay": USURPER}.get(card.allegiance, NEUTRAL)
    return Figure(
        card,
        card.index,
        "in play",
        side,
        revealed=card.allegiance != "usurper" or "known" in has,
        magic=0 if basic and "dabbler" in has else card.magic,
        helpers=card.helpers,
        boons=card.number("lucky"),
        companions=int("gallant" in has),
    )


def draw(state: State, quester: Figure) -> None:
    if not state.quest_deck:
        state.tell("quest", "No Quest card is left to draw.")
        return
    state.quests_drawn.append(number := state.quest_deck.pop())
    quest, site = state.pack.quests[number], state.sites[quester.space]
    state.revealed = True
    state.tell("quest", f"Quest card: {quest.name}. {text(quest)}")
    match quest.kind:
        case "character":
            _meet(state, quester, state.named(quest.character))
        case "rally":
            _rally(state, state.named(quest.character), quest.amount)
        case "Excalibur":
            keeper = quester if carries(quester) else site
            keeper.items += ("Excalibur",)
        case "Grail":
            site.items += ("Grail",)
            site.chips = quest.amount
        case "boons":
            stores.earn(state, quester.side, quester, quest.amount)
        case "provisions":
            stores.store(state, quester.side, quest.amount)


def pick_up(state: State, figure: Figure) -> None:
    """Whatever lies in its space, unless quest chips cover it."""
    site = state.sites[figure.space]
    if not site.chips and carries(figure):
        state.tell_of("item", figure, f"takes up {treasures(site.items)}")
        figure.items, site.items = figure.items + site.items, ()
        victory.check_grail(state, figure)


def carries(figure: Figure) -> bool:
    return "beast" not in figure.card.has and "fay" not in figure.card.has


def treasures(items: tuple[str, ...]) -> str:
    return " and ".join("the Grail" if item == "Grail" else item for item in items)


def _meet(state: State, quester: Figure, figure: Figure) -> None:
    if figure.status != "unmet":
        state.tell_of("quest", figure, "has been met already, so nothing comes of it")
        return
    card, has = figure.card, figure.card.has
    figure.status = "in play"
    start = state.pack.board.named[card.starts] if card.starts else quester.space
    movement.stand(state, figure, start)
    if "roused" in has and figure.side != NEUTRAL:
        state.hands[state.next_seat(figure.side)].append(figure.id)
    elif card.allegiance != "neutral":
        decks.join(state, figure, _side_joined(state, quester, figure))
    if "pursues" in has:
        quester.hunter, quester.harried = figure.id, False
    if "aggressive" in has:
        combat.pounce(state, figure, quester)


def _side_joined(state: State, quester: Figure, figure: Figure) -> int:
    if figure.card.allegiance in SIDES:
        return figure.side
    if "fay" in figure.card.has:
        for other in state.figures:
            if other is not figure and "fay" in other.card.has and other.status == "in play":
                return 1 - other.side
    if "leans loyal" in figure.card.has and quester.side == USURPER:
        roll = sum(rolls.throw(state))
        state.tell_of("join", figure, f"wavers, and the dice come to {roll}".replace("-", "−"))
        return USURPER if roll > 0 else LOYAL
    return quester.side


def _rally(state: State, chief: Figure, helpers: int) -> None:
    if chief.status == "in play":
        chief.helpers = max(chief.helpers, min(chief.card.most_helpers, chief.helpers + helpers))
    elif chief.status == "dead":
        state.figures[chief.id] = heir = new_figure(chief.card)
        state.tell("join", f"A new {heir} takes up the cause.")
        if heir.side != NEUTRAL:
            decks.shuffle_in(state, heir.side, heir.id)


class Portend(Decision, frozen=True):
    """The cards stay in ``foreseen`` until all are in order."""

    private = True
    placed: int = 0

    def prompt(self, state: State) -> str:
        return f"Choose the Quest card to lie in place {self.placed + 1} from the top."

    def choices(self, state: State) -> list[Choice]:
        choices = offers(state.pack, "next", "Next: {}", "quest")
        rest = [choices[each] for each in state.foreseen[self.placed :]]
        return [*rest, Choice("done", "Leave the rest as they are")]

    def answer(self, state: State, choice: Choice) -> None:
        cards = state.foreseen
        if choice.verb == "next":
            cards.insert(self.placed, cards.pop(cards.index(choice.index)))
            if len(cards) - self.placed > 2:
                state.push(Portend(self.seat, self.placed + 1))
                return
        state.quest_deck += reversed(cards)
        state.foreseen = []
