"""Lore in numbers, for reinforcement learning. It reads the state, and shows what a view does."""

from collections.abc import Iterable, Iterator, Mapping

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.combinators import ChooseOption, Either
from lore_widgets.games.lore.lore import LORE_SLOTS
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.setup import FIELD_COUNTS
from lore_widgets.games.lore.state import Duel, Hero, State
from lore_widgets.games.lore.terms import ACTION_NAMES, DAYS, TIMES, TRAITS
from lore_widgets.packs.phrases import Phrase
from lore_widgets.rl.encoder import Encoder, Numbers, ids, numbered
from lore_widgets.rl.features import Features

FIELDS = range(FIELD_COUNTS[-1])
HELD = ("enchantment", "reaction", "co-op")


class LoreEncoder(Encoder[State]):
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        super().__init__(features, pack, players)
        self.day = features.flags("day", range(1, DAYS + 1))
        self.time = features.flags("time", TIMES)
        self.turn = features.seats("turn", players)
        self.row = [
            features.flags(f"action{slot}", ACTION_NAMES) for slot in range(len(pack.action_slots))
        ]
        self.taken = features.flags("action_taken", range(len(pack.action_slots)))
        self.fields = _Fields(features, pack)
        self.lore = _LoreBoard(features, pack, players)
        self.supply = _Supply(features, pack)
        self.duel = _Duel(features.within("duel"), pack, players)
        self.dealt = features.flags("dealt", ids(pack.quests))
        self.heroes = [_Hero(features.within(f"hero+{after}"), pack) for after in range(players)]

    def write(self, state: State, seat: int, out: Numbers) -> None:
        out[self.day[state.day]] = out[self.time[state.time]] = 1
        out[self.turn[state.turn - seat]] = 1
        for slot, action in enumerate(state.action_row):
            out[self.row[slot][action]] = 1
        if state.action_taken is not None:
            out[self.taken[state.action_taken]] = 1
        self.fields.write(state, out)
        self.lore.write(state, seat, out)
        self.supply.write(state, out)
        if state.duel:
            self.duel.write(state.duel, seat, out)
        for quest in state.heroes[seat].dealt:
            out[self.dealt[quest.id]] = 1
        for each, hero in enumerate(state.heroes):
            self.heroes[each - seat].write(hero, out)

    def targets(self) -> Mapping[str, Iterable[str]]:
        pack: Pack = self.pack
        return {
            "keep, mark": ids(pack.quests),
            "hunt": ids(quest for quest in pack.quests if quest.monster),
            "deal": _events(pack, "merchant"),
            "swap": _events(pack, *HELD),
            "play": _events(pack, "enchantment", "reaction"),
            "give": _events(pack, "co-op"),
            "offer, accept": _events(pack, "reaction", "co-op"),
            "move, stay": numbered("field", FIELDS),
            ", ".join(ACTION_NAMES): numbered("action", range(len(pack.action_slots))),
            "start, flip": numbered("slot", range(LORE_SLOTS)),
            "buy, take": ids(pack.abilities),
            "trait, raise, lower": numbered("trait", TRAITS),
            "option": [text for row in pack.rows.values() for text in _options(vars(row).values())],
            "ally": self.seats[1:],
            "relic": ids(pack.relics),
            "part": ids(pack.companions),
        }

    def target_of(self, state: State, seat: int, choice: Choice) -> str:
        """An option goes by what it does, and not by its place on the card."""
        if choice.verb == "option" and isinstance(asked := state.stack[-1], ChooseOption):
            return asked.effects[choice.index].text
        return super().target_of(state, seat, choice)


def _events(pack: Pack, *kinds: str) -> list[str]:
    return ids(event for event in pack.events if event.kind in kinds)


def _options(parts: Iterable[object]) -> Iterator[str]:
    """The words of everything that these parts of a card join with "or", however deep."""
    for part in parts:
        if isinstance(part, Either):
            yield from (option.text for option in part.options)
        if isinstance(part, Phrase):
            yield from _options(list(vars(part).values()))
        elif isinstance(part, tuple):
            yield from _options(part)


class _Fields:
    def __init__(self, features: Features, pack: Pack) -> None:
        self.places = [
            (
                field.flags("card", ids(pack.fields)),
                field.flag("glowing"),
                field.count("quests"),
                field.flags("top", ids(pack.quests)),
            )
            for field in (features.within(f"field{number}") for number in FIELDS)
        ]

    def write(self, state: State, out: Numbers) -> None:
        for number, field in enumerate(state.fields):
            card, glowing, quests, top = self.places[number]
            out[card[field.id]] = 1
            if state.time in field.auras:
                out[glowing] = 1
            if pile := state.quest_piles[number]:
                out[quests] = len(pile)
                if not state.options.face_down:
                    out[top[pile[-1].id]] = 1


class _LoreBoard:
    """The top card of each slot. A card that is only started is face down, to its starter too."""

    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        slots = [features.within(f"slot{number}") for number in range(LORE_SLOTS)]
        self.card = [slot.flags("card", ids(pack.lore)) for slot in slots]
        self.starter = [slot.seats("starter", players) for slot in slots]
        self.flipper = [slot.seats("flipper", players) for slot in slots]
        heroes = [features.within(f"hero+{after}") for after in range(players)]
        self.solo = [hero.count("lore_solo") for hero in heroes]
        self.shared = [hero.count("lore_shared") for hero in heroes]

    def write(self, state: State, seat: int, out: Numbers) -> None:
        for number, slot in enumerate(state.lore_board):
            if not slot:
                continue
            top = slot[-1]
            out[self.starter[number][top.starter - seat]] = 1
            if top.flipper is not None:
                out[self.flipper[number][top.flipper - seat]] = 1
                out[self.card[number][top.card.id]] = 1
            for placed in slot:
                if placed.flipper == placed.starter:
                    out[self.solo[placed.starter - seat]] += 1
                elif placed.flipper is not None:
                    out[self.shared[placed.starter - seat]] += 1
                    out[self.shared[placed.flipper - seat]] += 1


class _Supply:
    """The Merchant board, and the decks whose sizes do not follow from the rest of the table."""

    def __init__(self, features: Features, pack: Pack) -> None:
        self.market = features.flags("market", ids(pack.abilities))
        self.merchant = features.flags("merchant", _events(pack, "merchant"))
        self.away = features.flag("merchant_away")
        self.companion = features.flags("top_companion", ids(pack.companions))
        self.monster = features.flags("top_monster", ids(pack.monsters))
        decks = features.within("deck")
        self.events = decks.count("events")
        self.relics = decks.count("relics")
        self.companions = decks.count("companions")
        self.monsters = decks.count("monsters")

    def write(self, state: State, out: Numbers) -> None:
        for ability in state.market:
            if ability:
                out[self.market[ability.id]] = 1
        if state.merchants:
            out[self.merchant[state.merchants[-1].id]] = 1
        if state.merchant_face_down:
            out[self.away] = 1
        companions, monsters = state.companion_deck, state.monster_deck
        if not state.options.face_down:
            if companions:
                out[self.companion[companions[-1].id]] = 1
            if monsters:
                out[self.monster[monsters[-1].id]] = 1
        out[self.events] = len(state.event_deck)
        out[self.relics] = len(state.relic_deck)
        out[self.companions] = len(companions)
        out[self.monsters] = len(monsters)


class _Duel:
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        self.hero = features.seats("hero", players)
        self.foe = features.flags("foe", ids(pack.monsters) + ids(pack.quests))
        self.roll = features.flags("roll", TRAITS)
        self.monster_roll = features.flags("monster_roll", TRAITS)
        self.bonus = features.count("bonus")
        self.monster_bonus = features.count("monster_bonus")

    def write(self, duel: Duel, seat: int, out: Numbers) -> None:
        out[self.hero[duel.seat - seat]] = out[self.foe[duel.foe.id]] = 1
        if duel.roll:
            out[self.roll[duel.roll]] = 1
        if duel.monster_roll:
            out[self.monster_roll[duel.monster_roll]] = 1
        out[self.bonus], out[self.monster_bonus] = duel.bonus, duel.monster_bonus


class _Hero:
    def __init__(self, features: Features, pack: Pack) -> None:
        self.character = features.flags("character", ids(pack.characters))
        self.field = features.flags("field", FIELDS)
        self.traits = features.counts("trait", TRAITS)
        self.renown = features.count("renown")
        self.gems = features.count("gems")
        self.points = features.count("points")
        self.second_aura = features.flag("second_aura")
        cards = ids((*pack.abilities, *pack.companions, *pack.relics, *pack.monsters))
        self.has = features.flags("has", cards + _events(pack, *HELD))
        self.used_once = features.flags("used_once", _events(pack, *HELD))
        self.completed = features.flags("completed", ids(pack.quests))
        self.next_step = features.counts("next_step", ids(pack.quests))

    def write(self, hero: Hero, out: Numbers) -> None:
        out[self.character[hero.character.id]] = out[self.field[hero.field]] = 1
        for trait, level in hero.traits.items():
            out[self.traits[trait]] = level
        out[self.renown], out[self.gems] = hero.renown, hero.gems
        if hero.points:
            out[self.points] = hero.points
        if hero.second_aura:
            out[self.second_aura] = 1
        for ability in hero.abilities:
            out[self.has[ability.id]] = 1
        for event in hero.events:
            out[self.has[event.id]] = 1
        for companion in hero.companions:
            out[self.has[companion.id]] = 1
        for relic in hero.relics:
            out[self.has[relic.id]] = 1
        for monster in hero.monsters:
            out[self.has[monster.id]] = 1
        for event in hero.used_once:
            out[self.used_once[event.id]] = 1
        for card in hero.completed:
            out[self.completed[card.id]] = 1
        for quest in hero.quests:
            out[self.next_step[quest.card.id]] = quest.done + 1
