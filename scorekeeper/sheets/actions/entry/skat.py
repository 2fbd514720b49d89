"""Skat in five taps: declarer, game, matadors, won or lost, save."""

from collections.abc import Hashable, Mapping
from functools import lru_cache, partial
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.skat.contracts import BIDS, CONTRACTS, TRUMP_SUITS, contract_name, most_matadors
from scorekeeper.engines.skat.outcomes import ALL_POINTS
from scorekeeper.engines.skat.pub import MAX_PUSHES
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.scoring import running_bock_rounds
from scorekeeper.sheets.actions.entry.base import Deal, DealForm, number_choice, stated, word_choice
from scorekeeper.web.fields import NumberField

_COPIED = (
    "contract",
    "hand",
    "announced",
    "ouvert",
    "bid",
    "card_points",
    "defender_points",
    "tricks",
    "level",
    "resigned",
)
_REVOKE = ("revoked", "revoke_trick")
_PUB_COPIED = ("kontra", "re", "bock")
_MATADORS = range(1, most_matadors("clubs") + 1)
_USUAL_MATADORS = most_matadors("grand")


@lru_cache(maxsize=1000)
def _blank_parts(*looks: Hashable) -> dict[str, str]:
    """Where the forms that look like this keep their HTML, by template."""
    return {}


class SkatDealForm(DealForm):
    fields_template = "sheets/entry/skat.html"
    list_template = "sheets/lists/skat.html"

    # A seat, or "passed", or "ramsch".
    declarer = word_choice(_("Declarer"))
    contract = word_choice(_("Game"), [(each, each) for each in CONTRACTS])
    matadors = number_choice(_("Matadors"), [(n * sign, n) for n in _MATADORS for sign in (1, -1)])
    won = word_choice(_("Result"), [("yes", _("Won")), ("no", _("Lost"))])
    level = word_choice(
        _("Level"), [("", _("Simple")), ("schneider", _("Schneider")), ("schwarz", _("Schwarz"))]
    )
    hand = forms.BooleanField(label=_("Hand"), required=False)
    ouvert = forms.BooleanField(label=_("Ouvert"), required=False)
    announced = word_choice(
        _("Announced"), [("", _("Nothing")), ("schneider", _("Schneider")), ("schwarz", _("Schwarz"))]
    )
    bid = number_choice(_("Bid"), [("", "–"), *((bid, bid) for bid in BIDS)])
    card_points = NumberField(label=_("Declarer's card points"), required=False, min_value=0)
    defender_points = NumberField(label=_("Defenders' card points"), required=False, min_value=0)
    tricks = NumberField(label=_("Declarer's tricks"), required=False, min_value=0)
    resigned = word_choice(
        _("Resigned"), [("", _("nobody")), ("declarer", _("the declarer")), ("defenders", _("the defenders"))]
    )
    revoked = number_choice(_("Revoked"))
    revoke_trick = NumberField(label=_("Trick of the revoke"), required=False, min_value=0)

    @property
    def pub(self) -> bool:
        return isinstance(self.rules, SkatRules) and self.rules.pub

    def prepare(self) -> None:
        seats = self.seat_choices(self.position.present)
        others = [("passed", gettext("All passed")), *([("ramsch", gettext("Ramsch"))] if self.pub else [])]
        self.who: list[tuple[object, str]] = [*seats, *others]
        self.set_choices("declarer", self.who)
        self.set_choices("revoked", [("", gettext("nobody")), *seats])
        if self.pub:
            self._add_pub_fields(seats)

    def _add_pub_fields(self, seats: list[tuple[int, str]]) -> None:
        nobody = ("", gettext("nobody"))
        self.fields |= {
            "kontra": forms.BooleanField(label=_("Kontra"), required=False),
            "re": forms.BooleanField(label=_("Re"), required=False),
            "bock": NumberField(label=_("Bocks on this deal"), required=False, min_value=0),
            "jungfrau": number_choice(_("Jungfrau: no trick"), [nobody, *seats]),
            "pushes": number_choice(_("Pushes"), [(count or "", count) for count in range(MAX_PUSHES + 1)]),
            "durchmarsch": number_choice(_("Durchmarsch: every trick"), [nobody, *seats]),
        }
        self.fields["bock"].widget.attrs["placeholder"] = self.running_bocks
        for seat, name in seats:
            self.fields[f"taken_{seat}"] = NumberField(label=name, required=False, min_value=0)

    def game_part(self) -> str:
        return self._part("sheets/entry/skat_game.html")

    def counts_part(self) -> str:
        return self._part("sheets/entry/skat_counts.html")

    def table_part(self) -> str:
        seats = tuple(self.seat_choices(self.position.present))
        return self._part("sheets/entry/skat_table.html", seats, self.running_bocks)

    def _part(self, template: str, *shown: Hashable) -> str:
        """Left blank, a part is drawn once for all that look alike. `shown` is what it has of a table."""
        render = partial(render_to_string, template, {"form": self, "words": self.words})
        if self.is_bound or self.initial:
            return render()
        kept = _blank_parts(get_language(), self.words.faces, self.pub, *shown)
        if template not in kept:
            kept[template] = render()
        return kept[template]

    @property
    def running_bocks(self) -> int:
        return len(running_bock_rounds(self.position))

    def declarers(self) -> list[dict[str, object]]:
        """Who sits out stays on offer, dimmed: the deal may turn out to have had another dealer."""
        sitting_out = set(self.position.present) - set(self.position.playing)
        return [{"value": value, "label": label, "out": value in sitting_out} for value, label in self.who]

    def contracts(self) -> list[dict[str, object]]:
        return [
            {"value": each, "name": contract_name(each), "suit": TRUMP_SUITS.get(each)} for each in CONTRACTS
        ]

    def matador_rows(self) -> list[dict[str, object]]:
        return [
            {
                "label": label,
                "usual": [(sign * n, n) for n in _MATADORS[:_USUAL_MATADORS]],
                "rare": [(sign * n, n) for n in _MATADORS[_USUAL_MATADORS:]],
            }
            for label, sign in ((gettext("with"), 1), (gettext("without"), -1))
        ]

    def many_matadors(self) -> bool:
        usual = {str(sign * n) for n in range(_USUAL_MATADORS + 1) for sign in (1, -1)}
        return str(self["matadors"].value() or 0) not in usual

    def taken_fields(self) -> list[forms.BoundField]:
        return [self[f"taken_{seat}"] for seat in sorted(self.position.present)]

    def more_is_open(self) -> bool:
        names = ("announced", "bid", "card_points", "defender_points", "tricks", "dealer", "bock")
        fields = [self[name] for name in (*names, "resigned", *_REVOKE) if name in self.fields]
        return any(field.errors or field.value() not in (None, "") for field in fields)

    def field_at_fault(self, path: str) -> str | None:
        if path in ("loser", "card_points") and (loser := self._only_pile()):
            return f"taken_{loser}"
        if path == "taken":
            return f"taken_{min(self.position.playing)}"
        if path.startswith("taken"):
            return super().field_at_fault(path.replace(".", "_"))
        return super().field_at_fault(path)

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        taps = dict(deal)
        if deal.get("passed"):
            taps["declarer"] = "passed"
        elif deal.get("contract") == "ramsch":
            taps |= {f"taken_{seat}": points for seat, points in enumerate(deal.get("taken") or [], 1)}
            if loser := deal.get("loser"):
                taps[f"taken_{loser}"] = taps.pop("card_points")
            taps |= {
                "declarer": "ramsch",
                "contract": None,
                "jungfrau": next(iter(deal.get("jungfrau") or []), None),
            }
        taps["pushes"] = deal.get("pushes") or None
        taps["won"] = {True: "yes", False: "no"}.get(deal.get("won"))  # type: ignore[arg-type]
        return taps

    def outcome(self) -> Deal:
        values = self.cleaned_data
        bock = stated({"bock": values.get("bock")})
        if values["declarer"] == "passed":
            return {"passed": True} | bock
        if values["declarer"] == "ramsch":
            revoke = stated({name: values[name] for name in _REVOKE})
            return {"contract": "ramsch"} | self._ramsch() | bock | revoke
        deal = stated(
            {
                "declarer": int(values["declarer"]) if values["declarer"] else None,
                **{name: values.get(name) for name in (*_COPIED, *_PUB_COPIED, *_REVOKE, "matadors")},
            }
        )
        if values["won"]:
            deal["won"] = values["won"] == "yes"
        if values["contract"] == "null":
            # These are hidden once Null is tapped, and may have been tapped before.
            return {
                name: value for name, value in deal.items() if name not in ("matadors", "level", "announced")
            }
        if deal.get("announced"):
            deal["hand"] = True
        self._ask_about_schwarz(deal)
        return deal

    def _ramsch(self) -> Deal:
        values = self.cleaned_data
        if values["durchmarsch"]:
            return {"durchmarsch": values["durchmarsch"]}
        piles, loser = self._piles(), self._only_pile()
        if not piles:
            text = phrases.gettext("Give the loser's card points alone, or those of all three.")
            raise RuleError("missing", text, "taken")
        counted = {"loser": loser, "card_points": piles[loser]} if loser else {"taken": self.by_seat(piles)}
        jungfrau = values["jungfrau"] and [values["jungfrau"]]
        return counted | stated({"jungfrau": jungfrau, "pushes": values["pushes"]})

    def _piles(self) -> dict[int, int]:
        """The card points that are typed for a ramsch, by seat."""
        if self.cleaned_data.get("declarer") != "ramsch":
            return {}
        typed = {seat: self.cleaned_data.get(f"taken_{seat}") for seat in self.position.present}
        return {seat: points for seat, points in typed.items() if points is not None}

    def _only_pile(self) -> int | None:
        """Whose points stand alone, and so are the loser's."""
        piles = self._piles()
        return next(iter(piles)) if len(piles) == 1 else None

    def _ask_about_schwarz(self, deal: Deal) -> None:
        one_side_has_all = {deal.get("card_points"), deal.get("defender_points")} & {0, ALL_POINTS}
        if one_side_has_all and not deal.keys() & {"level", "tricks", "resigned", "revoked"}:
            text = phrases.gettext(
                "One side has all 120. Tap Schwarz if it took every trick, or else Schneider."
            )
            raise RuleError("ask-schwarz", text, "level")
