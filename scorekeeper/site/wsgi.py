"""What Granian serves, in each of its web processes."""

import os
import threading
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from scorekeeper.laptop.arrivals import noting_arrivals
from scorekeeper.laptop.memory import Memory
from scorekeeper.site.garbage import collect_in_small_steps
from scorekeeper.site.open_files import allow_many_connections
from scorekeeper.site.stalls import safe_from_stalls

allow_many_connections()

os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.site.settings"
application = safe_from_stalls(get_wsgi_application())
if settings.OPEN_TO_HALL and not settings.IS_SERVER:
    application = noting_arrivals(application, Memory(settings.DATA_FOLDER))
import_module(settings.ROOT_URLCONF)

collect_in_small_steps()

if not settings.REDIS_URL:
    # Here, and not in the parent: the memory broker reaches no other process.
    _worker = import_module("scorekeeper.site.worker").report_worker()
    threading.Thread(target=_worker.start, name="celery-worker", daemon=True).start()

if not settings.IS_SERVER:
    _awake = import_module("scorekeeper.site.awake").stay_awake_for_series
    threading.Thread(target=_awake, name="stay-awake", daemon=True).start()
