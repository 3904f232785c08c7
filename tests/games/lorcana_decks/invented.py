"""A card file of LorcanaJSON's shape, whose cards are all our own."""

import base64
import json


def card(full_name, color="Amber", cost=2, **more):
    name, _, version = full_name.partition(" - ")
    body = {"type": "Character", "version": version, "strength": 2, "willpower": 3, "lore": 1}
    return {
        "fullName": full_name,
        "name": name,
        "color": color,
        "cost": cost,
        "inkwell": True,
        "fullText": "",
        "setCode": "1",
        "number": 1,
        "images": {"full": "none"},
        **(body if version else {"type": "Item"}),
        **more,
    }


def ability(name, text):
    return {"type": "static", "name": name, "effect": text, "fullText": f"{name} {text}"}


WALKERS = [f"Walker - Of the {way} Road" for way in ("North", "South", "East", "West", "High")]
SMITHS = [f"Smith - {metal} Beater" for metal in ("Tin", "Gold", "Iron", "Lead", "Zinc")]
ODD = [
    "Mend-It Milo, Jr. - Roof Patcher",
    "77 Geese",
    "Zoë O'Dell - Café Owner",
    "Xylophone",
    "Look Out!",
]
CARDS = [
    card("Cursed Bell", promoGrouping="P1", number=7),
    *(card(name, cost=1 + n) for n, name in enumerate(WALKERS)),
    *(card(name, "Steel", cost=1 + n, inkwell=n > 1) for n, name in enumerate(SMITHS)),
    *(card(name) for name in ODD[:-1]),
    card("Look Out!", type="Action", subtypes=["Song"], effects=["Draw\na card."]),
    card("Fox - Red Runner", "Ruby"),
    card("Champion - Of Everything", cost=1, lore=20),
    card("Twin - Of Two Minds", "Amber-Ruby", colors=["Amber", "Ruby"]),
    card(
        "Gosling - One of Many", fullText="FLOCK You may have\nup to 99 copies of it in your deck."
    ),
    card("Odd Boot", fullText="PAIR You may only have 2 copies of Odd\nBoot in your deck."),
    card("Ant - Worker", maxCopiesInDeck=None),
    card("Crown", maxCopiesInDeck=1),
    card("Cursed Bell", setCode="2", number=149),
    card("Cracked Orb", setCode="4", number=200),
    card("Shade - Henchman", ""),
    card(
        "Juggler - Show-Off",
        abilities=[
            {"type": "keyword", "keyword": "Evasive", "fullText": "Evasive (Hard to\ncatch.)"},
            ability("HEY, LOOK!", "Balance a spoon\non your nose."),
        ],
    ),
]
CARD_FILE = json.dumps({"metadata": {"formatVersion": "2.1.1"}, "cards": CARDS}).encode()
LEGAL = "\n".join(f"4 {name}" for name in (*WALKERS, *SMITHS, *ODD))


def pixelborn(text):
    entries = (line.split(" ", 1) for line in text.splitlines())
    plain = "".join(f"{name.replace(' - ', '_')}${count}|" for count, name in entries)
    return base64.b64encode(plain.encode()).decode()


def write_files(folder, text=LEGAL):
    """Gives the paths of the card file and the deck list."""
    (folder / "allCards.json").write_bytes(CARD_FILE)
    (folder / "mine.txt").write_text(text, encoding="utf-8")
    return folder / "allCards.json", folder / "mine.txt"
