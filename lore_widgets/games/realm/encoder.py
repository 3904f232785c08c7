"""Arthur's Realm in numbers, for reinforcement learning. It shows what a view does."""

from collections.abc import Iterable, Mapping
from typing import get_args

from lore_widgets.games.realm.action import ACTIONS
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.state import Figure, Site, State, Status
from lore_widgets.games.realm.terms import NEUTRAL, NOBODY, NOWHERE, SIDES, Item
from lore_widgets.rl.encoder import Encoder, Numbers, numbered
from lore_widgets.rl.features import Features

TOKENS = ("wounds", "charms", "helpers", "boons", "banes", "companions")
MARKS = ("revealed", "asleep", "invisible", "assisted")


class RealmEncoder(Encoder[State]):
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        super().__init__(features, pack, players)
        characters, quests = range(len(pack.characters)), range(len(pack.quests))
        self.side = list(features.flags("side", SIDES).values())
        self.chapter = features.count("chapter")
        self.chapters_left = features.count("chapters_left")
        self.ours = features.flags("our_realm", range(len(pack.board.realms)))
        self.quest_deck = features.count("quest_deck")
        self.last_quest = features.flags("last_quest", quests)
        self.foreseen = features.counts("foreseen", quests)
        self.drawn = features.flags("drawn", characters)
        self.hands = [features.flags(f"hand+{after}", characters) for after in range(players)]
        self.turn = _Turn(features.within("turn"), pack, players)
        self.teams = [_Team(features.within(name)) for name in ("us", "them")]
        self.sites = [_Site(features.within(f"space{n}")) for n in range(len(pack.board.spaces))]
        self.figures = [_Figure(features.within(f"character{n}"), pack) for n in characters]

    def write(self, state: State, seat: int, out: Numbers) -> None:
        side = seat % 2
        out[self.side[side]] = 1
        out[self.chapter] = state.chapter
        out[self.chapters_left] = state.options.chapters - state.chapter
        for realm, holder in enumerate(state.holders):
            out[self.ours[realm]] = holder == side
        out[self.quest_deck] = len(state.quest_deck) + len(state.foreseen)
        if state.quests_drawn:
            out[self.last_quest[state.quests_drawn[-1]]] = 1
        if seat == state.turn.seat:
            for place, quest in enumerate(state.foreseen, 1):
                out[self.foreseen[quest]] = place
        for card in state.drawn:
            out[self.drawn[card]] = 1
        for each, hand in enumerate(state.hands):
            for card in hand:
                out[self.hands[each - seat][card]] = 1
        self.turn.write(state, seat, out)
        for each in range(len(SIDES)):
            self.teams[each - side].write(state, each, out)
        for space, site in zip(self.sites, state.sites, strict=True):
            space.write(site, side, state.turns, out)
        in_sight = {state.turn.character, *state.drawn}.union(*state.hands)
        for character, figure in zip(self.figures, state.figures, strict=True):
            if figure.space != NOWHERE or figure.id in in_sight or figure.status == "dead":
                character.write(figure, side, out)

    def targets(self) -> Mapping[str, Iterable[str]]:
        pack: Pack = self.pack
        most_helpers = max(card.most_helpers for card in pack.characters)
        kinds = {
            "character": numbered("character", range(len(pack.characters))),
            "space": numbered("space", range(len(pack.board.spaces))),
        }
        return {
            "play, keep, return": numbered("card", range(len(pack.characters))),
            "deploy, move, send": kinds["space"],
            "assist, give, release": kinds["character"],
            "levy": numbered("helpers", range(1, most_helpers + 1)),
            "next": numbered("quest", range(len(pack.quests))),
            **{verb: kinds[action.kind] for verb, action in ACTIONS.items() if action.kind},
        }


class _Turn:
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        self.seat = features.seats("seat", players)
        self.character = features.flags("character", range(len(pack.characters)))
        self.assistant = features.flags("assistant", range(len(pack.characters)))
        self.moves = features.count("moves")
        self.actions = features.count("actions")
        self.boons = features.count("boons")

    def write(self, state: State, seat: int, out: Numbers) -> None:
        turn = state.turn
        out[self.seat[turn.seat - seat]] = 1
        if turn.character != NOBODY:
            out[self.character[turn.character]] = 1
            out[self.moves], out[self.actions] = turn.moves + turn.gallops, turn.actions
            out[self.boons] = turn.boons
        if turn.assistant != NOBODY:
            out[self.assistant[turn.assistant]] = 1


class _Team:
    def __init__(self, features: Features) -> None:
        self.deck = features.count("deck")
        self.discard = features.count("discard")
        self.provisions = features.count("provisions")
        self.boons = features.count("boons")

    def write(self, state: State, side: int, out: Numbers) -> None:
        team = state.teams[side]
        out[self.deck], out[self.discard] = len(team.deck), len(team.discard)
        out[self.provisions], out[self.boons] = team.provisions, team.boons


class _Site:
    def __init__(self, features: Features) -> None:
        self.chips = features.count("chips")
        self.maidens = features.count("maidens")
        self.structure = features.count("structure")
        self.closed = features.flag("closed")
        self.scried = list(features.flags("scried", ("us", "them")).values())
        self.items = features.flags("item", get_args(Item))

    def write(self, site: Site, side: int, turns: int, out: Numbers) -> None:
        out[self.chips], out[self.maidens] = site.chips, site.maidens
        out[self.structure], out[self.closed] = site.structure, site.closed
        for each, until in enumerate(site.scried_until):
            out[self.scried[each - side]] = until > turns
        for item in site.items:
            out[self.items[item]] = 1


class _Figure:
    def __init__(self, features: Features, pack: Pack) -> None:
        self.side = list(features.flags("side", ("us", "them")).values())
        self.status = features.flags("status", get_args(Status))
        self.space = features.flags("space", range(len(pack.board.spaces)))
        self.counts = {name: features.count(name) for name in TOKENS}
        self.counts |= {name: features.flag(name) for name in MARKS}
        self.hostages = features.count("hostages")
        self.captive = features.flag("captive")
        self.afraid = features.flag("afraid")
        self.flying = features.flag("flying")
        self.hunted = features.flag("hunted")
        self.items = features.flags("item", get_args(Item))

    def write(self, figure: Figure, side: int, out: Numbers) -> None:
        out[self.status[figure.status]] = 1
        if figure.side != NEUTRAL:
            out[self.side[figure.side - side]] = 1
        if figure.space != NOWHERE:
            out[self.space[figure.space]] = 1
        for name, place in self.counts.items():
            out[place] = getattr(figure, name)
        out[self.hostages], out[self.captive] = len(figure.hostages), figure.captor != NOBODY
        out[self.afraid] = bool(figure.dreads or figure.fleeing)
        out[self.flying], out[self.hunted] = figure.flying > 0, figure.hunter != NOBODY
        for item in figure.items:
            out[self.items[item]] = 1
