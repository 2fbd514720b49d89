"""What a column's heading means, in English, German and Japanese."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.base.names import fold
from scorekeeper.engines.phrases import gettext as _


class Role(StrEnum):
    NAME = "name"
    FIRST_NAME = "first-name"
    LAST_NAME = "last-name"
    READING = "reading"
    CLUB = "club"
    BORN = "born"
    CATEGORY = "category"
    PASS_NUMBER = "pass-number"
    START_NUMBER = "start-number"
    TEAM = "team"
    PAIR = "pair"
    MIXED = "mixed"
    PAID = "paid"
    EVENT = "event"
    DATE = "date"
    SERIES = "series"
    TABLE = "table"
    TOTAL = "total"
    SERIES_POINTS = "series-points"
    PLAYER_POINTS = "player-points"
    WON = "won"
    LOST = "lost"
    IGNORE = "ignore"


ROLE_LABELS = {
    Role.NAME: _("Name"),
    Role.FIRST_NAME: _("First name"),
    Role.LAST_NAME: _("Last name"),
    Role.READING: _("Reading"),
    Role.CLUB: _("Home club"),
    Role.BORN: _("Date of birth"),
    Role.CATEGORY: _("Sex or category"),
    Role.PASS_NUMBER: _("Pass number"),
    Role.START_NUMBER: _("Start number"),
    Role.TEAM: _("Team"),
    Role.PAIR: _("Tandem"),
    Role.MIXED: _("Mixed pair"),
    Role.PAID: _("Entry fee paid"),
    Role.EVENT: _("Tournament"),
    Role.DATE: _("Date"),
    Role.SERIES: _("Number of the series"),
    Role.TABLE: _("Table"),
    Role.TOTAL: _("Total"),
    Role.SERIES_POINTS: _("Points of one series"),
    Role.PLAYER_POINTS: _("Points of the player in the heading"),
    Role.WON: _("Won"),
    Role.LOST: _("Lost"),
    Role.IGNORE: _("Leave out"),
}
NAME_ROLES = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME)
PERSON_ROLES = (*NAME_ROLES, Role.READING, Role.CLUB, Role.BORN, Role.CATEGORY, Role.PASS_NUMBER, Role.IGNORE)
# What holds for a player in one tournament.
SIGN_UP_ROLES = (Role.START_NUMBER, Role.TEAM, Role.PAIR, Role.MIXED, Role.PAID)
SUM_WORDS = set("total totals sum average summe gesamt durchschnitt schnitt 合計 計 平均".split())

# Without spaces and punctuation, as `bare` leaves them.
_WORDS = {
    Role.NAME: """name names fullname player players playername participant participants entrant member
        members namen spieler spielerin spielerinnen spielername teilnehmer teilnehmerin teilnehmerinnen
        mitglied mitglieder teilnehmerliste spielerliste mitgliederliste namevorname vornamename
        vornamenachname nachnamevorname vorundnachname vorundzuname
        氏名 名前 お名前 なまえ 姓名 選手 選手名 参加者 参加者名 会員名 プレイヤー プレイヤー名 プレーヤー""",
    Role.FIRST_NAME: "firstname first givenname forename vorname rufname 名",
    Role.LAST_NAME: "lastname last surname familyname nachname familienname zuname 姓 名字 苗字",
    Role.READING: """reading furigana kana lesung ふりがな フリガナ よみがな ヨミガナ よみ ヨミ 読み 読み仮名
        かな カナ せい めい セイ メイ 氏名カナ 氏名かな 氏名ふりがな 氏名フリガナ 姓カナ 名カナ""",
    Role.CLUB: """club homeclub clubname verein vereinsname heimatverein klub skatclub skatverein
        所属 所属先 所属クラブ 所属団体 クラブ クラブ名 団体 団体名""",
    Role.BORN: """born dateofbirth birthdate birthday birth dob geburtsdatum geburtstag gebdatum gebdat geb
        geboren geborenam gebam 生年月日 誕生日""",
    Role.CATEGORY: """sex gender category categories geschlecht mw mwd kategorie klasse altersklasse wertung
        性別 区分 部門 カテゴリ カテゴリー""",
    Role.PASS_NUMBER: """pass passnumber passno passnr passnummer spielerpass spielerpassnr spielerpassnummer
        dskvnr dskvpassnr 会員番号 登録番号""",
    Role.START_NUMBER: """startnumber startno startnr startnummer stnr startkarte startkartennr
        スタート番号 参加番号 ゼッケン""",
    Role.TEAM: "team teams teamname squad mannschaft mannschaften mannschaftsname チーム チーム名",
    Role.PAIR: "pair tandem paar ペア タンデム",
    Role.MIXED: "mixed mixedpair mixedpaar ミックス 混合ペア",
    Role.PAID: """paid feepaid entryfeepaid bezahlt bez gezahlt startgeldbezahlt zahlung
        支払 支払い 支払済 支払済み 入金""",
    Role.EVENT: "event tournament evening turnier veranstaltung abend spielabend spieltag 大会 大会名 例会",
    Role.DATE: "date datum spieldatum 日付 開催日",
    Role.SERIES: "series round serie serien runde liste durchgang 回戦 シリーズ ラウンド 回",
    Role.TABLE: "table tisch 卓 卓番号 卓番 テーブル",
    Role.TOTAL: """total totals points totalpoints score result sum pts gesamt gesamtpunkte gesamtergebnis
        punkte pkt ergebnis endergebnis summe 合計 合計点 総合 総得点 得点 点数 ポイント スコア""",
    Role.WON: "won wins gameswon gew gewonnen gewonnene gewspiele gewonnenespiele siege 勝 勝ち 勝数 勝ち数",
    Role.LOST: """lost losses gameslost verl verloren verlorene verlspiele verlorenespiele niederlagen
        敗 負 負け 敗数 負け数""",
    Role.IGNORE: "no nr number id lfdnr rank place pos platz rang 番号 順位",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_SERIES = "series|serie|ser|round|runde|liste|durchgang|シリーズ|ラウンド|回戦"
_OF_A_SERIES = [
    re.compile(rf"(?P<before>\D*?)(?:{_SERIES}|^[sr])(?P<number>\d{{1,3}})(?P<after>\D*)"),
    re.compile(rf"(?P<before>\D*?)第?(?P<number>\d{{1,3}})(?:st|nd|rd|th)?(?:{_SERIES}|回)(?P<after>\D*)"),
    re.compile(r"(?P<before>\D+)(?P<number>\d{1,3})(?P<after>)"),
]
_LONGEST_HEADING = 60
_DEAL_WORDS = set(
    """deal dealno declarer dealer contract matadors spiel spielnr spielnummer spielart alleinspieler geber
    spitzen grundwert spielwert reizwert ディール ディーラー デクレアラー""".split()
)


class Meaning(NamedTuple):
    """`series` is set where each series has columns of its own."""

    role: Role
    series: int | None = None


def bare(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text[:_LONGEST_HEADING]))


def meaning_of(heading: str) -> Meaning | None:
    """Of “Geb.-Datum”, “2. Serie”, “Serie 2 gew.” or “Born (day.month.year)”."""
    for word in (bare(heading), bare(re.split(r"[(（\[]", heading)[0])):
        if word in _ROLES:
            return Meaning(_ROLES[word])
        for match in filter(None, (pattern.fullmatch(word) for pattern in _OF_A_SERIES)):
            role = _ROLES.get(match["before"] + match["after"] or "total")
            if role in (Role.TOTAL, Role.WON, Role.LOST, Role.TABLE):
                return Meaning(Role.SERIES_POINTS if role == Role.TOTAL else role, int(match["number"]))
    return None


def is_about_deals(heading: str) -> bool:
    return bare(heading) in _DEAL_WORDS


def roles_named(cells: Iterable[str]) -> set[Role]:
    return {meaning.role for cell in cells if cell and (meaning := meaning_of(cell))}
