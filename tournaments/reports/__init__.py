"""Reports: a row first, then a Celery task that fills it."""
