"""Invented names: everyday first names with surnames from the card table."""

from itertools import product
from random import Random

from scorekeeper.engines.cards import shuffled

WOMEN = """Anke Bärbel Christa Doris Elke Frauke Gisela Heike Ingrid Jutta Käthe Lore Monika Nele Ottilie
Petra Renate Sabine Traudel Ursula Vera Waltraud Yvonne Zita Edith""".split()
MEN = """Albert Bernd Claus Dieter Egon Fritz Günter Horst Ingo Jürgen Kurt Lothar Manfred Norbert Otto
Paul Rüdiger Sönke Theo Udo Volker Werner Xaver Arno Bruno""".split()
_STEMS = ["Eichel", "Schell", "Grün", "Herz", "Kreuz", "Trumpf", "Stich", "Blatt"]
_ENDINGS = ["berg", "hofer", "bach", "feld", "mann", "huber"]
CLUBS = ["Herz Bube", "Grand Hand", "Die Vier Wenzel", "Null Ouvert", "Gut Blatt", ""]


def invented_names(count: int, random: Random) -> list[str]:
    """All different; there are 2,400."""
    names = (f"{first} {stem}{ending}" for first, stem, ending in product(WOMEN + MEN, _STEMS, _ENDINGS))
    return shuffled(names, random)[:count]
