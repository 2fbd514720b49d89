"""The Celery application. Its worker is a thread of the web process, or with Redis a process of its own."""

import sys
from importlib import import_module
from types import ModuleType

from celery import Celery
from celery.loaders.app import AppLoader


class Loader(AppLoader):
    def import_from_cwd(self, module: str, imp: object = None, package: str | None = None) -> ModuleType:
        return import_module(module, package)


# Celery puts the current folder on the path, here and in its own loader, and would run any code found there.
_path = sys.path.copy()
app = Celery("scorekeeper", loader=f"{__name__}:Loader")
sys.path[:] = _path
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()
