from django.utils.translation import gettext_lazy as _

from tournaments.handouts import actions
from tournaments.handouts.queries.certificates import certificates
from tournaments.handouts.queries.prize_giving import prize_giving
from tournaments.handouts.queries.results_list import results_list
from tournaments.handouts.queries.score_lists import blank_lists, filled_lists
from tournaments.handouts.queries.seating import seating_by_name, seating_by_table
from tournaments.handouts.queries.start_cards import start_cards
from tournaments.reports.queries.kinds import Kind, OptionsForm, register

register(
    Kind("blank-lists", _("Blank score lists"), blank_lists, ("pdf",), actions.BlankListOptions),
    Kind("seating-by-table", _("Seating by table"), seating_by_table, form=actions.SeatingOptions),
    Kind("seating-by-name", _("Seating by name"), seating_by_name, form=actions.SeatingOptions),
    Kind("start-cards", _("Start cards"), start_cards, ("pdf",), OptionsForm),
    Kind("filled-lists", _("Filled score lists, to sign"), filled_lists, ("pdf",), actions.FilledListOptions),
    Kind("prize-giving", _("List for the prize-giving"), prize_giving),
    Kind("certificates", _("Certificates"), certificates, ("pdf",), actions.CertificateOptions),
    Kind("results-list", _("Results as text"), results_list, ("txt",), actions.ResultsListOptions),
)
