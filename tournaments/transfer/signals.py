"""For the features that send files elsewhere."""

from django.dispatch import Signal

# Sent with `folder`, a resolved path, before backups go there. A receiver may raise a RuleError.
second_folder_choosing = Signal()
