"""What a hero holds that may yet turn into points, as numbers that can be weighed."""

import math
from collections import defaultdict

from lore_widgets.games.lore.bot.appraisal import STEP_POINTS, TURNS, turns_left
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.deeds import faces_monster
from lore_widgets.games.lore.odds import AURA_STRENGTH, boost_for
from lore_widgets.games.lore.passives import (
    After,
    AtDawn,
    CompanionLimit,
    Might,
    MightWhile,
    QuestLimit,
    Reach,
    TreasureDice,
)
from lore_widgets.games.lore.scoring import QUEST_STEP_POINTS, SHARED_LORE_POINTS, SOLO_LORE_POINTS
from lore_widgets.games.lore.state import ActiveQuest, PlacedLore, State
from lore_widgets.games.lore.terms import DAYS, TIMES
from lore_widgets.games.lore.wealth import GainGems, GainRenown

LUCK = 1.8
"""The edge in strength that makes winning a duel e times as likely as not."""
TRAINING = 0.35
"""The strength that a hero gains in a turn, on average."""


class Holdings:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.hero = hero = state.heroes[seat]
        self.turns = turns_left(state, seat) + 0.5 * (seat == state.turn)
        self.future = self.turns / TURNS
        self.time = TIMES[(TURNS - int(self.turns)) % len(TIMES)]
        """The time of day at the hero's next turn."""
        names = {ability.name for ability in hero.abilities}
        active = [len(names.intersection(field.abilities)) for field in state.fields]
        self.active, reach = max(active), Reach.of(hero)
        self.active_near = max(active[max(0, hero.field - reach) : hero.field + reach + 1])
        self.help = sum([strength_of(each, hero) for each in hero.companions])
        self.kinds = kinds = [type(passive) for passive in hero.passives]
        self.might = might = self.help + Might.of(hero) + kinds.count(MightWhile)
        self.strength = sum(hero.traits.values()) / 3 * boost_for(self.active) + might

    def points(self) -> float:
        """The score before End Game Rewards, without the cost of a score sheet."""
        hero, rules = self.hero, self.state.options
        points = hero.points + rules.points_per_renown * hero.renown
        points += rules.gems_per_point and hero.gems // rules.gems_per_point
        points += sum([card.points for card in hero.completed + hero.monsters + hero.relics])
        points += QUEST_STEP_POINTS * sum([quest.done for quest in hero.quests])
        for placed in self._lore():
            if placed.flipper is None:
                points += rules.started_lore_points
            else:
                alone = placed.starter == placed.flipper
                points += SOLO_LORE_POINTS if alone else SHARED_LORE_POINTS
        return points

    def count(self, measure: str) -> int:
        """How much the hero has of what an End Game Reward is for."""
        if measure == "lore":
            return sum([placed.flipper is not None for placed in self._lore()])
        held = getattr(self.hero, "completed" if measure == "quests" else measure)
        return held if isinstance(held, int) else len(held)

    def lasting(self) -> dict[str, float]:
        """What is worth more with more of the game to come."""
        hero, kinds = self.hero, self.kinds
        timings = [event.when.text for event in hero.events if event.when]
        income = [type(each.effect) for each in hero.passives if isinstance(each, After | AtDawn)]
        return {
            "time": 1,
            "first gems": min(hero.gems, 2),
            "gems": min(hero.gems, 7),
            "hoard": min(hero.gems, 14),
            "first renown": min(hero.renown, 2),
            "renown": hero.renown,
            "traits": sum(hero.traits.values()),
            "strength": self.strength,
            "abilities": len(hero.abilities),
            "boost": min(self.active, 3),
            "second aura": hero.second_aura,
            "companions": len(hero.companions),
            "help": self.help,
            "duel events": timings.count("in your duel"),
            "favours": sum([event.kind == "co-op" for event in hero.events]),
            "events": len(hero.events),
            "income": len(income),
            "renown income": income.count(GainRenown),
            "gem income": income.count(GainGems),
            "situational might": kinds.count(MightWhile),
            "room for quests": min(QuestLimit.of(hero) - len(hero.quests), 2),
            "room for companions": CompanionLimit.of(hero) - len(hero.companions),
            "best trait": max(hero.traits.values()),
            "treasure dice": TreasureDice.of(hero),
            "reach": min(Reach.of(hero), 2),
            "relics": len(hero.relics),
            "monsters": self._monsters_to_come(),
        }

    def quests(self) -> dict[str, float]:
        """The points still to come from Quests, and the steps that stand in their way."""
        amounts: dict[str, float] = defaultdict(float)
        for quest in self.hero.quests:
            card, promise = quest.card, self._promise(quest)
            steps = card.steps[quest.done :]
            if card.monster:
                steps = steps[:-1]
                amounts["hunts"] += promise
                amounts["won hunts"] += promise * self._beats(card, self.turns / 2)
                amounts["last hunts"] += promise * self._beats(card, self.turns * 0.9)
            else:
                amounts["errands"] += promise
            amounts[f"{min(len(steps), 3)} steps to go"] += 1
            for place, step in enumerate(steps):
                amounts[f"{step} steps"] += 1 / (1 + place)
        return amounts

    def next_turn(self) -> dict[str, float]:
        """What the table offers as it stands."""
        state, hero = self.state, self.hero
        row, slots = state.action_row, state.pack.action_slots
        free = row[-1:]
        offered = {
            action
            for action, slot in zip(row, slots, strict=False)
            if not (slot.requirement and slot.requirement.shortfall(state, self.seat))
        }
        starters = [s[-1].starter for s in state.lore_board if s and s[-1].flipper is None]
        own, rivals = self.seat in starters, len(starters) > (self.seat in starters)
        steps = [quest.card.steps[quest.done] for quest in hero.quests if not faces_monster(quest)]
        event = self.time in state.fields[hero.field].auras
        monster = state.monster_deck[-1] if state.monster_deck and "duel" in offered else None
        hunts = [quest for quest in hero.quests if faces_monster(quest)]
        return {
            "turn": 1,
            "event": event,
            "event step": event and "event" in steps,
            "steps": sum([step in offered for step in steps]),
            "last steps": sum(
                [
                    quest.card.points - STEP_POINTS * quest.done
                    for quest in hero.quests
                    if quest.done + 1 == len(quest.card.steps)
                    and not quest.card.monster
                    and quest.card.steps[-1] in offered
                ]
            ),
            "started lore": own,
            "lore": "lore" in offered,
            "own lore": own and "lore" in offered,
            "rival's lore": rivals and "lore" in offered,
            "duel": self._beats(monster, 0) * (monster.points + 4) if monster else 0,
            "hunt": max([self._beats(q.card, 0) * q.card.points for q in hunts], default=0),
            "treasure": "treasure" in offered,
            "quest": "quest" in offered and len(hero.quests) < QuestLimit.of(hero),
            "companion": ("companion" in offered and not hero.companions) * self.future,
            "choice": len(offered),
            "free step": sum([step in free for step in steps]),
            "merchant": ("merchant" in offered) * min(hero.gems, 8) * self.future,
        }

    def _lore(self) -> list[PlacedLore]:
        board, seat = self.state.lore_board, self.seat
        return [each for slot in board for each in slot if seat in (each.starter, each.flipper)]

    def _beats(self, foe: Foe, turns_on: float) -> float:
        """Roughly the chance of winning a duel, now or that many turns from now."""
        hero = self.hero
        if turns_on:
            edge = self.strength + TRAINING * turns_on - (foe.red + foe.green + foe.blue) / 3
            return (1 + math.tanh(edge / LUCK / 2)) / 2
        auras = (hero.character.aura, hero.second_aura and hero.character.second_aura)
        extra = self.might + AURA_STRENGTH * ((self.time in auras) - (foe.aura == self.time))
        boost = boost_for(self.active_near)
        mine = [trait * boost + extra for trait in hero.traits.values()]
        return sum([one > other for one in mine for other in (foe.red, foe.green, foe.blue)]) / 9

    def _monsters_to_come(self) -> float:
        """The chance of beating a middling Monster, over the turns that are left."""
        chances = 0.0
        for day in range(self.state.day, DAYS + 1):
            until = self.turns - (DAYS - day) * len(TIMES)
            turns = min(until, len(TIMES))
            if deck := self.state.monster_decks[day - 1]:
                foe = sum([each.red + each.green + each.blue for each in deck]) / 3 / len(deck)
                edge = self.strength + TRAINING * (until - turns / 2) - foe
                chances += turns * (1 + math.tanh(edge / LUCK / 3)) / 2
        return chances / (self.turns or 1)

    def _promise(self, quest: ActiveQuest) -> float:
        """The points still to come from a Quest, the less the further off they are."""
        effort = 2 * math.pow(len(quest.card.steps) - quest.done, 1.5)
        return (quest.card.points - STEP_POINTS * quest.done) * self.turns / (self.turns + effort)
