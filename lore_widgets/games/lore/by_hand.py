"""Cards that do what no phrase can say. The player carries them out, and the log shows how.

Every move here but "Done" has the verb "manual", which a bot never plays.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lore.effects import Effect, Passive, Resolve
from lore_widgets.games.lore.passives import gather_passives
from lore_widgets.games.lore.piles import KeptCard, places, put_away
from lore_widgets.games.lore.state import Hero, State
from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.packs.parser import parse

Menu = Literal["main", "traits", "take", "discard", "more"]

DONE = Choice("done", "Done", "manual:done")
BACK = Choice("manual", "Back", "manual:main")
USE_RULE = Choice("manual", "Use a card by hand", "manual:use")


class Control(NamedTuple):
    menu: Menu
    label: str
    phrase: str


_CONTROLS = {
    "gems+1": Control("main", "+1 gem", "gain 1 gem"),
    "gems-1": Control("main", "−1 gem", "lose 1 gem"),
    "renown+1": Control("main", "+1 Renown", "gain 1 Renown"),
    "renown-1": Control("main", "−1 Renown", "lose 1 Renown"),
    "strength+1": Control("main", "+1 strength", "add 1 strength"),
    "monster+1": Control("main", "Monster +1", "strengthen the monster by 1"),
    **{f"{t}+1": Control("traits", f"+1 {t}", f"raise {t} by 1") for t in TRAITS},
    **{f"{t}-1": Control("traits", f"−1 {t}", f"lower {t} by 1") for t in TRAITS},
    "event": Control("take", "An Event", "draw an Event"),
    "companion": Control("take", "A Companion", "take a Companion"),
    "relic": Control("take", "A Relic", "take a Relic"),
    "ability": Control("take", "An Ability", "take an Ability"),
    "quest": Control("take", "A Quest", "take the Quest beside your field"),
    "lore": Control("take", "A Lore action", "take a Lore action"),
    "treasure": Control("take", "A Treasure Hunt", "take a Treasure Hunt"),
    "step": Control("take", "A Quest step", "mark a Quest step"),
    "points+1": Control("more", "+1 point", "score 1 point"),
    "points-1": Control("more", "−1 point", "lose 1 point"),
    "move": Control("more", "Move to any field", "move up to 11 fields"),
    "aura": Control("more", "Unlock the second aura", "unlock your second aura"),
    "reroll": Control("more", "Reroll the Dueling die", "reroll the Dueling die"),
    "reroll-monster": Control("more", "Reroll the Monster die", "reroll the Monster die"),
    "spare": Control("more", "No penalty", "ignore the penalty for losing"),
    "end": Control("more", "End the turn", "end your turn"),
}
_MENUS: dict[Menu, str] = {
    "traits": "Traits…",
    "take": "Take…",
    "discard": "Discard…",
    "more": "More…",
}


class ByHand(Effect):
    wording = "by hand: {words}"
    shorthand = "{words}"
    by_hand = True
    words: str

    def apply(self, state: State, seat: int) -> None:
        state.say("manual", seat, f"plays {self.text}")
        state.push(CarryOut(seat, self, seat))


class StandingRule(Passive):
    """Only its owner knows when it applies, so it is on offer at each of their decisions."""

    wording = "by hand: {words}"
    shorthand = "{words}"
    by_hand = True
    words: str


class LosePoints(Effect):
    wording = "lose {amount} point|points"
    shorthand = "−{amount} [points]"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        state.heroes[seat].points -= self.amount
        state.say("points", seat, f"loses {self.text.removeprefix('lose ')}")


def rule_plays(state: State, seat: int) -> list[Choice]:
    """The way in to a hero's standing rules, if it has any."""
    for passive in state.heroes[seat].passives:
        if type(passive) is StandingRule:
            return [] if _under_way(state) else [USE_RULE]
    return []


class ChooseRule(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Which card applies now?"

    def choices(self, state: State) -> list[Choice]:
        rules = (
            Choice("manual", passive.brief, f"manual:rule{index}", index)
            for index, passive in enumerate(state.heroes[self.seat].passives)
            if type(passive) is StandingRule
        )
        return [*rules, replace(DONE, label="None of them")]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "manual":
            rule = state.heroes[self.seat].passives[choice.index]
            state.push(Resolve(self.seat, parse(ByHand, rule.text)))


class CarryOut(Decision, frozen=True):
    """Put again after every change, until the player is done."""

    effect: ByHand
    target: int
    """The seat whose hero the controls change."""
    menu: Menu = "main"

    def prompt(self, state: State) -> str:
        whom = "" if self.target == self.seat else f", changing {state.names[self.target]}"
        return f"By hand{whom}: {self.effect.words}"

    def choices(self, state: State) -> list[Choice]:
        if self.menu != "main":
            return [*self._controls(state, self.menu), BACK]
        menus = (
            Choice("manual", label, f"manual:{menu}")
            for menu, label in _MENUS.items()
            if any(self._controls(state, menu))
        )
        return [DONE, *self._controls(state, "main"), *menus]

    def answer(self, state: State, choice: Choice) -> None:
        name = choice.target.removeprefix("manual:")
        if choice == DONE:
            state.say("manual", self.seat, "is done with the card")
        elif name in ("main", *_MENUS):
            state.push(replace(self, menu=name))
        elif name.startswith("seat"):
            state.push(replace(self, target=choice.index, menu="main"))
        elif control := _CONTROLS.get(name):
            whose = "" if self.target == self.seat else f" for {state.names[self.target]}"
            state.say("manual", self.seat, f"by hand{whose}: {control.phrase}")
            again = replace(self, menu="main") if self.menu == "take" else self
            state.push(Resolve(self.target, parse(Effect, control.phrase)), again)
        else:
            self._move_card(state, choice.index, keep=name.startswith("seize"))
            state.push(replace(self, menu="main"))

    def _controls(self, state: State, menu: Menu) -> Iterator[Choice]:
        # A card taken by hand may be by hand too. That one takes no more, so the chain ends.
        if menu == "take" and _under_way(state) > 1:
            return
        for name, control in _CONTROLS.items():
            effect = parse(Effect, control.phrase)
            if control.menu == menu and not effect.obstacle(state, self.target):
                yield Choice("manual", control.label, f"manual:{name}")
        for index, card in enumerate(_held(state.heroes[self.target])):
            if menu == "discard":
                yield Choice("manual", f"Discard {card.name}", f"manual:discard{index}", index)
            elif menu == "take" and self.target != self.seat:
                label = f"{card.name}, for {state.names[self.seat]}"
                yield Choice("manual", label, f"manual:seize{index}", index)
        if menu == "more":
            for seat in state.rivals(self.target):
                yield Choice("manual", f"Change {state.names[seat]}", f"manual:seat{seat}", seat)

    def _move_card(self, state: State, index: int, *, keep: bool) -> None:
        """From the target to the bottom of its deck, or to the player. It gives no reward."""
        hero = state.heroes[self.target]
        card = _held(hero)[index]
        put_away(state, hero, card)
        if keep:
            hand, deck = places(state, state.heroes[self.seat], card)
            deck.remove(card)
            hand.append(card)
            gather_passives(state)
        deed = f"{'takes' if keep else 'discards'} {state.names[self.target]}'s {card.name}"
        state.say("manual", self.seat, f"{deed} by hand", card.id)


def _under_way(state: State) -> int:
    return sum(type(step) is CarryOut for step in state.stack)


def _held(hero: Hero) -> list[KeptCard]:
    return [*hero.events, *hero.companions, *hero.relics, *hero.abilities, *hero.monsters]
