"""What speaks for a move, in words. Each sentence is a fact that its seat can check."""

from collections.abc import Iterator

from lore_widgets.core.moves import Choice
from lore_widgets.core.words import count, listed
from lore_widgets.games.lore.bot.duels import swing
from lore_widgets.games.lore.bot.policy import Policy
from lore_widgets.games.lore.cards import Ability, Event, Quest
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.duel import foe_name
from lore_widgets.games.lore.foresight import duel_chances
from lore_widgets.games.lore.last_call import LastRelic
from lore_widgets.games.lore.passives import TreasureDice
from lore_widgets.games.lore.powers import powers_of
from lore_widgets.games.lore.state import Duel
from lore_widgets.games.lore.terms import ACTION_NAMES, TRAITS, Action, QuestStep

_PLAINLY = {
    "redeal": "A new row costs nothing, and may offer more than this one.",
    "skip": "An Event can end your turn before you take an action.",
    "leave": "Nothing still on sale is both within your means and worth its price.",
    "finish": "Your cards may do more later than they can here.",
    "end": "Your cards may do more later than they can now.",
    "pass": "Your card may do more later than it can here.",
    "start": "Flip it on a later turn for 7 points, or score 3 if a rival flips it first.",
}


class Reasons(Policy):
    def of(self, choice: Choice) -> Iterator[str]:
        state, hero, index = self.state, self.hero, choice.index
        match choice.verb:
            case "stay" | "move" if self.brings_event(index):
                yield "The field's aura lets you draw an Event next turn."
            case verb if verb in ACTION_NAMES:
                with self.having_paid(state.pack.action_slots[index].requirement):
                    sentences = list(self._why_action(state.action_row[index]))
                yield from sentences
            case "hunt":
                yield self._odds(Duel(seat=self.seat, quest=hero.quests[index].card))
            case "draw" | "swap":
                yield "Most Events help, and drawing one does not use up your action."
                yield from self._advances("event")
            case "deal":
                yield f"This merchant lets you {state.merchants[-1].effect.text}."
                yield from self._advances("event")
            case "flip":
                own = state.lore_board[index][-1].starter == self.seat
                yield (
                    "Flipping your own Lore card scores 7 points."
                    if own
                    else "Flipping a rival's Lore card scores 3 points, and holds them to 3, not 7."
                )
            case "part":
                yield f"As a parting gift, you {hero.companions[index].gift.text}."
            case "end" if hero.companions and self.turns >= 1:
                yield f"{hero.companions[-1].name} stays to help in your duels."
            case "play" | "give" | "offer":
                yield from self._why_event(hero.events[index])
            case "relic":
                relic = hero.relics[index]
                yield f"You give up {count(relic.points, 'point')} to {relic.reward.text}."
            case "use":
                power = powers_of(state, self.seat)[index].passive
                yield f"It lets you {power.effect.text}, and you have it once each {power.period}."
            case "discard":
                yield "Of the cards that could go, you would miss this one least."
            case "pass" if type(state.stack[-1]) is LastRelic:
                yield "Your Relics are worth more as points."
            case "buy" | "take" if ability := state.market[index]:
                yield from self._why_ability(ability)
            case "unlock":
                yield f"It adds 3 strength to your duels at {hero.character.second_aura}."
            case "raise":
                trait, die = TRAITS[index], state.pack.dueling_die
                yield f"Your {trait} is {hero.traits[trait]}, and it is the trait that you duel"
                yield f"with on {die.count(trait)} of the die's {len(die)} faces."
            case "mark":
                quest = hero.quests[index]
                left = count(len(quest.card.steps) - quest.done, "step")
                yield f"{quest.card.name} is {left} from its {count(quest.card.points, 'point')}."
            case "keep":
                yield _terms_of(hero.dealt[index])
            case "start" if self.turns < 1:
                yield "It is your last turn, so it scores only if a rival flips it."
            case "end" | "finish" | "pass" if self.turns < 1:
                yield "Nothing else that you can do now is likely to gain more."
            case verb if verb in _PLAINLY:
                yield _PLAINLY[verb]

    def _why_action(self, action: Action) -> Iterator[str]:
        """Under the face-down variant, the top cards of a sampled game are made up.

        Which card a Lore action is for is left to the next hint.
        """
        state, hero, face_up = self.state, self.hero, not self.state.options.face_down
        match action:
            case "treasure":
                dice = TreasureDice.of(hero) + state.aura_matches(self.seat)
                yield f"You roll {dice} Treasure {'die' if dice == 1 else 'dice'}."
            case "merchant":
                yield f"You reach the Merchant with {count(hero.gems, 'gem')}."
            case "quest" if face_up:
                yield _terms_of(state.quest_piles[hero.field][-1])
            case "companion" if face_up:
                companion = state.companion_deck[-1]
                yield f"{companion.name} adds {strength_of(companion, hero)} to your duels."
            case "duel" if face_up:
                yield self._odds(Duel(seat=self.seat, monster=state.monster_deck[-1]))
        yield from self._advances(action)

    def _odds(self, duel: Duel) -> str:
        win = duel_chances(self.state, duel).win
        if not win:
            return f"The dice alone cannot beat {foe_name(duel)}, but even a loss raises a trait."
        prize = count(duel.foe.points, "point")
        odds = f"You beat {foe_name(duel)} on {float(win):.0%} of rolls, for {prize}."
        return odds if 2 * win >= 1 else f"{odds} Even a loss raises a trait."

    def _advances(self, kind: QuestStep) -> Iterator[str]:
        for quest in self.quests_awaiting(kind):
            card = quest.card
            subject = "A win or a tie" if kind == "duel" else "It"
            if quest.done + 1 == len(card.steps):
                yield f"{subject} completes {card.name}, for {count(card.points, 'point')}."
            else:
                yield f"{subject} marks a step of {card.name}."

    def _why_event(self, event: Event) -> Iterator[str]:
        state = self.state
        if event.kind == "co-op":
            yield f"For the favour, you {state.field_of(self.seat).reward.text}."
            yield from self._advances("event")
            return
        yield f"It lets you {event.effect.text}."
        change = swing(state, event.effect)
        if state.duel and change and (change > 0) == (state.duel.seat == self.seat):
            yield "That can turn the duel."

    def _why_ability(self, ability: Ability) -> Iterator[str]:
        yield f"It raises your {'Renown' if ability.boost == 'renown' else ability.boost} by 1."
        if fields := [field.name for field in self.state.fields if ability.name in field.abilities]:
            yield f"At {listed(fields)} it is active, and multiplies your trait in a duel."


def _terms_of(quest: Quest) -> str:
    worth = f"{count(quest.points, 'point')} in {count(len(quest.steps), 'step')}"
    return f"{quest.name} is worth {worth}, and lets you {quest.reward.text}."
