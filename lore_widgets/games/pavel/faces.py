"""What may be shown of each card. A hero's soul and a mission's targets are left off."""

from lore_widgets.games.pavel import view_types as shown
from lore_widgets.games.pavel.cards import HeroCard, MissionCard, TavernCard
from lore_widgets.games.pavel.powers import Power
from lore_widgets.games.pavel.terms import STATS
from lore_widgets.packs.sheets import Card

_STAT_EMBLEMS = dict(zip(STATS, ("biceps", "sprint", "brain", "lyre", "meditation"), strict=True))


def by_stat(points: list[int]) -> shown.Stats:
    return dict(zip(STATS, points, strict=True))


def power_face(power: Power) -> shown.Power:
    return {"name": power.name, "text": power.text}


def hero_emblem(card: HeroCard) -> str:
    return card.emblem or "hooded-figure"


def hero_face(card: HeroCard) -> shown.HeroFace:
    return {
        **_face(card, hero_emblem(card)),
        "stats": by_stat(card.stats),
        "ability": power_face(card.power),
    }


def mission_face(card: MissionCard) -> shown.MissionFace:
    return {
        **_face(card, _STAT_EMBLEMS[card.stat]),
        "flavour": card.flavour,
        "stat": card.stat,
        "affinities": list(card.affinities),
        "group": card.group,
    }


def tavern_face(card: TavernCard) -> shown.TavernFace:
    return {**_face(card, "card-exchange"), "text": card.power.text, "kind": card.power.kind}


def _face(card: Card, usual_emblem: str) -> shown.Face:
    emblem = card.emblem or usual_emblem
    return {"id": card.id, "name": card.name, "emblem": emblem, "stand_in": card.stand_in}
