"""The Celery application. Its worker is a thread of the web process, or with Redis a process of its own."""

from celery import Celery

app = Celery("scorekeeper")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()
