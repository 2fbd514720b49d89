"""What destinations say when an earlier feature asks."""

from pathlib import Path

from django.dispatch import receiver

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.places import folder_of
from tournaments.transfer.signals import second_folder_choosing


@receiver(second_folder_choosing)
def refuse_backups_near_public_pages(*, folder: Path, **_signal: object) -> None:
    for url in Destination.objects.filter(url__startswith="file:").values_list("url", flat=True):
        public = folder_of(url).resolve()
        if folder.is_relative_to(public) or public.is_relative_to(folder):
            text = _("Public pages go to %(folder)s. Choose a folder apart from it.", folder=str(public))
            raise RuleError("bad-folder", text, "folder")
