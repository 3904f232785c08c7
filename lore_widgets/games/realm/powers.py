"""The archetypes, and the powers that characters are built from.

A pack gives a power as its word, or as ``word: value``. The rule that carries it out looks the
word up in ``Character.has``.
"""

from lore_widgets.games.realm.terms import Archetype, Power

ARCHETYPES: dict[Archetype, str] = {
    "pendragon": "A side with none left loses. Musters, labors only with Helpers, and has +2 "
    "Combat from Excalibur.",
    "knight": "Never hides and keeps no Helpers. Gains from a companion, and captures a Lady "
    "instead of wounding her.",
    "noble": "Musters Helpers, labors only with them, and may assist a Command.",
    "commoner": "Never dies: retreats on losing a Helper, and changes sides on losing the last.",
    "hostile": "A foreign noble: safe at home, and a known Usurper on entering Logres.",
    "lady": "Neither starts nor assists a fight. A knight's hit captures her; anyone else's "
    "attack kills her.",
    "beast": "Crosses any border with one move. Cannot charm, quest, command, assist or labor.",
    "legendary": "One of a kind, with no Helpers and no companion (stand-in).",
    "fay": "Changes sides at each shuffle, and can force one. Moves quest chips and characters "
    "within her domain.",
}

POWERS: dict[Power, str] = {
    "abductor": "May take a Lady hostage instead of killing her.",
    "aggressive": "Attacks whoever reveals it.",
    "archer": "May attack into an adjacent space, at −1.",
    "assists only": "Assists nobody but {name}.",
    "attacks at": "Has Combat {number} when attacking.",
    "banishes": "As an action, sends a character from his space into an adjacent forest.",
    "beast": "Follows the rules for Beasts too.",
    "beguiles": "Has +1 against {name}, who never gives her away; only a witness can.",
    "besotted": "Cannot unmask {name}, and is imprisoned for good if she charms him.",
    "bolts": "Retreats to the emptiest adjacent space when wounded.",
    "bounty": "Boons for whoever defeats it: {number}.",
    "bully": "Has +{number} when attacking Commoners.",
    "chaperone": "Prevents the Betrayal in his space. While he is with either lover, the knight "
    "cannot be nudged.",
    "communes": "After a turn with no action or Assist, gains a boon in a forest and one beside "
    "{name}, up to 4.",
    "constable": "His Helpers and allied Commoners' count against looting and pillage in his "
    "space.",
    "counsels": "May assist a Command by {name}.",
    "dabbler": "Has no magic, and heals nobody, in the basic game.",
    "defends at": "Has Combat {number} when defending.",
    "domain": "Never leaves the spaces with {terrain}, and crosses {terrain} borders as if plain.",
    "drains": "May attack with Charm against Discipline, to wound instead of to charm.",
    "enchanted": "Takes no wound from a Loyal, but retreats where he likes.",
    "enthroned": "Has +{number} Command in the capital.",
    "envies": "Must move towards {name}, and dies on meeting her. Cannot be placed near her.",
    "favours": "Never harms {name}, and as an action clears that favourite's wounds and charms.",
    "fearless": "Is immune to Fear.",
    "feud": "Must attack {name} on starting a turn in her space.",
    "fortifies": "May labor to raise a castle's walls by up to {number} above their full strength.",
    "fury": "Has +{number} when attacking.",
    "gallant": "Starts with a companion, and may court more.",
    "game": "Provisions for whoever defeats it, in place of any boon: {number}.",
    "giant": "Is a giant.",
    "guardian": "Takes every attack on an allied Lady in its space, where no Lady can be captured.",
    "haunts": "Her death gives {name} a wound and a charm.",
    "hitches": "Cannot move, but while in a hand may ride with any ally who leaves his space.",
    "hunter": "Has +{number} Combat against Beasts.",
    "jilted": "Stays out of everything until the lovers meet, then joins the side against them.",
    "kidnaps": "His hits never wound, but take hostages. Each costs him 1 in defence, is 1 Labor, "
    "and can be freed to cancel a wound.",
    "king": "The Loyals lose if he is killed or charmed.",
    "known": "Is a known Usurper from the start.",
    "leans loyal": "Joins a Usurper who reveals him only on a roll above 0.",
    "lends": "As an action, sends Helpers to any ally on the map who can keep them.",
    "loves": "Takes a charm each turn that she does not move towards {name}. On meeting, both "
    "join the side whose turn it is.",
    "lucky": "Starts with {number} boons.",
    "lures": "As an action, moves {name} one space, even through a closed door.",
    "mired": "Has −1 in defence at or beside the Lake.",
    "mourned": "Her death wounds {name}, who must be placed if not yet on the map.",
    "no muster": "Cannot muster.",
    "nudges": "As an action, moves {name} or her lover one space closer to the other.",
    "petrifies": "Whoever it wounds turns to stone.",
    "pines": "Takes a wound each turn that she does not move towards {name}. If they meet he "
    "leaves, and that wounds her.",
    "pursues": "Follows whoever revealed it, attacking at their next turn and after each action.",
    "queen": "No Loyal may take her hostage.",
    "reigns": "Takes his place as the first chapter ends, if he is not yet on the map.",
    "resists": "Is immune to the Charm of {name}.",
    "rooted": "Never leaves its space.",
    "roused": "Once revealed, goes straight to the next Usurper player's hand.",
    "scout": "Can find those who hide in the Fens.",
    "seer": "As an action, reveals any Usurper on the map.",
    "seizes": "As an action, takes a maiden hostage.",
    "selfless": "Cannot heal herself.",
    "shuns humans": "Assists only Fay, Beasts and Legendary characters.",
    "skittish": "Never attacks, and retreats to the emptiest adjacent space after a fight.",
    "slays": "Has a further +2 Combat against {name}.",
    "spares": "Never attacks {name}.",
    "steadfast": "His Assist is worth +{number}.",
    "tempts": "If she is with {name}, both are lost: the Betrayal.",
    "terrifies": "Whoever it wounds retreats, and keeps away until healed.",
    "tiny": "Giants cannot attack him, but one wound kills him.",
    "tough": "Extra grazes before being hurt: {number}.",
    "waits": "Is on the map from the start.",
}


def describe(word: Power, value: str) -> str:
    return POWERS[word].format(name=value, number=value, terrain=value)
