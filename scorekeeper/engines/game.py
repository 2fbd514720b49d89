"""What a game must say about itself. Shared code asks the game, and never looks at its name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from scorekeeper.engines.cards import Card
from scorekeeper.engines.columns import Columns, Count, PointsColumns
from scorekeeper.engines.deals import Packet, Position, ScoredDeal
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.hands import hand_title
from scorekeeper.engines.options import Option, Preset, Rules, options_of
from scorekeeper.engines.paper import PaperList, Tally, read_final_totals
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Play
from scorekeeper.engines.spread import Spread

RulesT = TypeVar("RulesT", bound=Rules)


class Game(ABC, Generic[RulesT]):
    key: str
    name: Text
    players: range
    rules_type: type[RulesT]
    # The first preset is the default.
    presets: Mapping[str, Preset] = {"standard": Preset(_("Standard"))}
    # The fields of a deal, with the words that errors use for them.
    deal_fields: Mapping[str, Text]
    # The length of a tournament's list, for rules that would be open-ended.
    tournament_rounds: ClassVar[int] = 1
    # Whether a deal can be recorded as the cards fall, with no `start`, the hands being unknown.
    records_as_cards_fall: ClassVar[bool] = False
    # Fields that say how a deal's last moves are reckoned. They go when a move is taken back.
    ending_fields: ClassVar[frozenset[str]] = frozenset()
    # Whether the list counts each player's games won and lost.
    counts_games: ClassVar[bool] = False
    # What a declarer can play, by key, in the order that a player's record lists it.
    contracts: Mapping[str, Text] = {}
    # Whether its pack also comes with German faces.
    has_german_faces: ClassVar[bool] = False
    # What a list on paper notes beside each seat's points.
    count: Count | None = None
    # The parts of a seat's total beside its game points, by name. Each is None where it is not known.
    bonuses: Mapping[str, Callable[[Tally], int | None]] = {}
    # Makes up a likely deal for a demo. Without it, deals are played out move by move.
    invent_deal: Callable[[Position, Random], dict[str, Any]] | None = None

    @cached_property
    def options(self) -> dict[str, Option]:
        return options_of(self.rules_type)

    def read_rules(self, raw: object) -> RulesT:
        """A preset with options over it. Null switches off a `rounds` or `target` that the game sets."""
        labels = {"preset": _("Preset")} | {name: option.label for name, option in self.options.items()}
        fields = Fields({} if raw is None else raw, labels, "rules")
        preset = fields.optional_choice("preset", self.presets) or next(iter(self.presets))
        given = {**self.presets[preset].options, **(raw if isinstance(raw, Mapping) else {})}
        values = {
            name: self.options[name].read(value, fields.path(name))
            for name, value in given.items()
            if name != "preset"
        }
        return self.make_rules(preset, values)

    def make_rules(self, preset: str, values: dict[str, object]) -> RulesT:
        """Override to fill defaults that depend on other options, or to refuse a combination."""
        return self.rules_type(preset=preset, **values)  # type: ignore[arg-type]

    def chosen_rules(self, raw: Mapping[str, object]) -> dict[str, object]:
        """The rules for a new list. Whoever gives rounds and no target means to play the rounds out."""
        target_unasked = "target" not in raw and self.read_rules(raw).target is not None
        return {**raw, "target": None} if raw.get("rounds") and target_unasked else dict(raw)

    def tournament_rules(self, raw: Mapping[str, object]) -> dict[str, object]:
        """The chosen rules, with a tournament's usual length unless they say how a list ends."""
        ends = "rounds" in raw or self.read_rules(raw).target is not None
        return self.chosen_rules(raw) if ends else {**raw, "rounds": self.tournament_rounds}

    def player_counts(self, rules: RulesT) -> range:
        """How many can sit at one table under these rules."""
        return self.players

    def table_size(self, rules: RulesT) -> int:
        """The table that a tournament seats."""
        return 4

    def spread(self, players: int, rules: RulesT) -> Spread | None:
        """Of a deal among so many. None if the rules make a round worth the same at any table."""
        return None

    def playing(self, clockwise: tuple[int, ...]) -> tuple[int, ...]:
        """Who gets cards. `clockwise` runs from the dealer's left round to the dealer."""
        return clockwise

    @abstractmethod
    def score_deal(self, fields: Fields, position: Position, rules: RulesT) -> ScoredDeal: ...

    @abstractmethod
    def pack(self, rules: RulesT) -> tuple[Card, ...]: ...

    @abstractmethod
    def hand_size(self, rules: RulesT) -> int:
        """How many cards each player is dealt at first."""

    def packets(self, position: Position, rules: RulesT) -> list[Packet]:
        """All that a `start` must name if the deal is typed in."""
        return [Packet("hands", hand_title(seat), self.hand_size(rules), seat) for seat in position.playing]

    @abstractmethod
    def start_play(self, start: object, position: Position, rules: RulesT) -> Play:
        """A deal to be played move by move, from the `start` of its record (None if it has none)."""

    def start_deal(self, deal: Mapping[str, object], position: Position, rules: RulesT) -> Play:
        """A record's deal before its first move. Override if more than its `start` bears on the play."""
        return self.start_play(deal.get("start"), position, rules)

    def counts_down(self, rules: RulesT) -> bool:
        """Whether the target is reached from below zero."""
        return False

    def reached_target(self, totals: Sequence[int], rules: RulesT) -> bool:
        if rules.target is None:
            return False
        return -min(totals) >= rules.target if self.counts_down(rules) else max(totals) >= rules.target

    def read_paper(self, fields: Fields, paper: PaperList, rules: RulesT) -> Sequence[Tally]:
        """Each seat's figures from the `totals` of a record."""
        return read_final_totals(fields, paper)

    def columns(self, rules: RulesT, seats: int) -> Columns:
        """Of its list on paper."""
        return PointsColumns(seats, self.count)

    def list_details(self, tallies: Sequence[Tally]) -> dict[str, object]:
        """What this game adds to a result's JSON."""
        return {}
