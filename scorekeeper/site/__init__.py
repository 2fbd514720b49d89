"""Wiring: settings, addresses, and the entry points for the web server and Celery."""

# Loaded with the settings, so that every task is sent through the configured application.
from scorekeeper.site.celery import app as celery_app

__all__ = ["celery_app"]
