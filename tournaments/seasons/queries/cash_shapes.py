"""A season's money as JSON."""

from rest_framework import serializers

from tournaments.money.queries.shapes import Amount, Answer, CashFigures, DebtsAnswer
from tournaments.seasons.queries.books import Book


class EveningCash(Answer):
    slug = serializers.CharField(source="tournament.slug")
    date = serializers.DateField(source="tournament.date")
    cash = CashFigures()


class SeasonAccountAnswer(DebtsAnswer):
    player = serializers.CharField(source="player.name")
    due = Amount(source="fees.due")
    paid = Amount(source="fees.paid")
    open = Amount(source="fees.open")
    prizes = Amount(source="won")


class BookAnswer(Answer):
    currency = serializers.CharField(source="currency.code")
    cash = CashFigures()
    evenings = EveningCash(many=True)
    players = SeasonAccountAnswer(many=True)


class SeasonCashAnswer(Answer):
    currencies = BookAnswer(many=True)


def books_json(books: list[Book]) -> object:
    return {"currencies": [BookAnswer(book, context={"currency": book.currency}).data for book in books]}
