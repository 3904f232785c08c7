"""Setup: laying out the boards and decks, and choosing the starting Quests."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Poll, Step
from lore_widgets.games.lore.action_row import fill_row
from lore_widgets.games.lore.cards import Character, Field
from lore_widgets.games.lore.days import begin_turn
from lore_widgets.games.lore.lore import LORE_SLOTS
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.state import ActiveQuest, Hero, Options, State
from lore_widgets.games.lore.terms import DAYS, TRAITS
from lore_widgets.packs.sheets import Card

FIELD_COUNTS = range(3, 13)
QUESTS_DEALT = 2

C = TypeVar("C", bound=Card)


def set_up(names: tuple[str, ...], chance: Chance, pack: Pack, options: Options) -> State:
    fields = _fields(pack, options.fields)
    characters = _characters(pack, options.characters, len(names), chance)
    abilities = chance.shuffled(pack.abilities)
    state = State(
        names=names,
        chance=chance,
        pack=pack,
        options=options,
        heroes=[_hero(character, len(fields) // 2) for character in characters],
        fields=fields,
        quest_deck=chance.shuffled(pack.quests),
        quest_piles=[[] for _ in fields],
        lore_deck=chance.shuffled(pack.lore),
        lore_board=[[] for _ in range(LORE_SLOTS)],
        action_deck=chance.shuffled([r.action for r in pack.actions for _ in range(r.copies)]),
        action_row=[],
        market=[
            abilities.pop() if abilities else None for _ in range(pack.limits.abilities_for_sale)
        ],
        ability_deck=abilities,
        event_deck=chance.shuffled(pack.events),
        companion_deck=chance.shuffled(pack.companions),
        relic_deck=chance.shuffled(pack.relics),
        monster_decks=[
            chance.shuffled([monster for monster in pack.monsters if monster.day == day])
            for day in range(1, DAYS + 1)
        ],
    )
    fill_row(state)
    for hero in state.heroes:
        hero.dealt = [state.quest_deck.pop() for _ in range(QUESTS_DEALT)]
    state.push(KeepQuest(tuple(range(len(names)))), BeginGame())
    return state


def named(cards: Sequence[C], name: str, what: str) -> C:
    for card in cards:
        if card.name.casefold() == name.strip().casefold():
            return card
    advice = suggest(name, [card.name for card in cards])
    raise SetupError(f"There is no {what} called {name:.40}. {advice}")


def _hero(character: Character, field: int) -> Hero:
    traits = {trait: getattr(character, trait) for trait in TRAITS}
    return Hero(
        character=character,
        field=field,
        traits=traits,
        renown=character.renown,
        gems=character.gems,
    )


def _characters(pack: Pack, wanted: tuple[str, ...], seats: int, chance: Chance) -> list[Character]:
    if len(wanted) > seats:
        raise SetupError(f"There are {len(wanted)} characters for {seats} players.")
    chosen = [named(pack.characters, name, "character") if name else None for name in wanted]
    for character in filter(None, chosen):
        if chosen.count(character) > 1:
            raise SetupError(f"Two players cannot both be {character.name}.")
    spare = chance.shuffled([each for each in pack.characters if each not in chosen])
    return [character or spare.pop() for character in chosen + [None] * (seats - len(chosen))]


def _fields(pack: Pack, wanted: str | tuple[str, ...]) -> tuple[Field, ...]:
    if isinstance(wanted, str):
        letter = (wanted or pack.fields[0].field_set).casefold()
        fields = tuple(field for field in pack.fields if field.field_set.casefold() == letter)
        if not fields:
            advice = suggest(wanted, [field.field_set for field in pack.fields])
            raise SetupError(f"There is no field set {wanted:.40}. {advice}")
    else:
        fields = tuple(named(pack.fields, name, "field") for name in wanted)
    if len(set(fields)) < len(fields):
        raise SetupError("Each field can be on the table only once.")
    if len(fields) not in FIELD_COUNTS:
        raise SetupError(f"Lore is played on 3 to 12 fields, not {len(fields)}.")
    return fields


class KeepQuest(Poll, frozen=True):
    private: ClassVar[bool] = True

    def prompt(self, state: State) -> str:
        return "Keep one of your two starting Quests."

    def choices(self, state: State, seat: int) -> list[Choice]:
        dealt = state.heroes[seat].dealt
        return [Choice("keep", f"Keep {card.name}", card.id, n) for n, card in enumerate(dealt)]

    def answer(self, state: State, seat: int, choice: Choice) -> None:
        hero = state.heroes[seat]
        kept = hero.dealt.pop(choice.index)
        state.quest_deck[:0] = hero.dealt
        hero.dealt = [kept]
        state.say("keep", seat, "chooses a starting Quest")


class BeginGame(Step, frozen=True):
    def run(self, state: State) -> None:
        for seat, hero in enumerate(state.heroes):
            card = hero.dealt.pop()
            hero.quests.append(ActiveQuest(card))
            state.say("set-out", seat, f"sets out as {hero.character.name} on {card.name}", card.id)
        piles = len(state.fields)
        state.quest_piles = [state.quest_deck[first::piles] for first in range(piles)]
        state.quest_deck = []
        state.revealed = True
        begin_turn(state, 0)
