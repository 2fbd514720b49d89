"""What Granian serves."""

import os

from django.core.wsgi import get_wsgi_application

os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.site.settings"
application = get_wsgi_application()

from scorekeeper.site.celery import start_embedded_worker  # noqa: E402
from tournaments.reports.services import reports_resend  # noqa: E402

start_embedded_worker()
reports_resend()
