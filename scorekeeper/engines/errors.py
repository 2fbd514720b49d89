"""The one way in which the pure packages refuse."""

from scorekeeper.engines.phrases import ENGLISH, Text, Wording


class RuleError(Exception):
    """Something that cannot have happened.

    `code` is stable, for programs. `field` is the path of the figure at fault, such as
    `card_points` or `totals.2.won` (seats count from 1). `deal` is the deal's number, if one is at fault.
    """

    def __init__(self, code: str, text: Text, field: str | None = None, deal: int | None = None) -> None:
        super().__init__(code, text, field, deal)
        self.code = code
        self.text = text
        self.field = field
        self.deal = deal

    def __str__(self) -> str:
        return self.text.render()

    def as_json(self, wording: Wording = ENGLISH) -> dict[str, object]:
        return {
            "code": self.code,
            "deal": self.deal,
            "field": self.field,
            "message": self.text.render(wording),
        }
