"""Singing a song, alone or together."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.core.words import listed
from lore_widgets.games.lorcana import terms, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.choosing import choose_piece
from lore_widgets.games.lorcana.playing import announce, arrive, take_announced
from lore_widgets.games.lorcana.state import Piece, State
from lore_widgets.games.lorcana.stats import value
from lore_widgets.games.lorcana.triggers import happens_to


def _voice(state: State, piece: Piece) -> int:
    card = piece.card
    if piece.modifiers or terms.SINGER in state.watchers or terms.VOICE in state.watchers:
        return (value(state, piece, terms.SINGER) or card.cost) + value(state, piece, terms.VOICE)
    return card.traits.get(terms.SINGER, card.cost)


def _in_voice(state: State, side: int, least: int) -> list[Piece]:
    found = []
    for piece in state.sides[side].play:
        if (
            not (piece.exerted or piece.drying)
            and piece.card.type == "character"
            and (not least or _voice(state, piece) >= least)
            and not ((piece.modifiers or state.granting) and value(state, piece, terms.NO_SONG))
        ):
            found.append(piece)
    return found


def singers(state: State, side: int, song: Card) -> list[Piece]:
    """Those who can sing it alone or, with Sing Together, have a part in it."""
    if together := song.traits.get(terms.SING_TOGETHER):
        choir, total = [], 0
        for each in state.team(side):
            for piece in _in_voice(state, each, 0):
                choir.append(piece)
                total += _voice(state, piece)
        if total >= together:
            return choir
        if together <= song.cost:
            return []
    return _in_voice(state, side, song.cost)


def sing(state: State, side: int, index: int) -> None:
    first, *others = singers(state, side, announce(state, side, index))
    if others:
        state.stack.append(ChooseSinger(side))
    else:
        _sung_by(state, side, [first])


def _sung_by(state: State, side: int, choir: list[Piece]) -> None:
    song = take_announced(state, side)
    names = listed(piece.card.full_name for piece in choir)
    state.tell("sing", side, f"has {names} sing {song}", song)
    for piece in choir:
        zones.exert(state, piece)
    arrive(state, side, song, singers=tuple(piece.id for piece in choir if state.revision >= 2))
    for piece in choir:
        happens_to(state, "sings a song", piece)


class ChooseSinger(Decision, frozen=True):
    marked: tuple[int, ...] = ()

    def prompt(self, state: State) -> str:
        return f"Who sings {state.sides[self.seat].resolving[-1]}?"

    def choices(self, state: State) -> list[Choice]:
        song = state.sides[self.seat].resolving[-1]
        free = [piece for piece in singers(state, self.seat, song) if piece.id not in self.marked]
        choices = [choose_piece(piece, "Sing with") for piece in free]
        if choir := state.still_in_play(self.marked):
            total = sum(_voice(state, piece) for piece in choir)
            solo = len(choir) == 1 and choir[0].side == self.seat and total >= song.cost
            if solo or total >= song.traits[terms.SING_TOGETHER]:
                choices.append(Choice("done", "Sing with these"))
        return choices

    def answer(self, state: State, choice: Choice) -> None:
        song = state.sides[self.seat].resolving[-1]
        marked = self.marked if choice.verb == "done" else (*self.marked, choice.index)
        joins = choice.verb != "done" and terms.SING_TOGETHER in song.traits
        if joins and len(marked) < len(singers(state, self.seat, song)):
            state.stack.append(replace(self, marked=marked))
        else:
            _sung_by(state, self.seat, state.still_in_play(marked))
