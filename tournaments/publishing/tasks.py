"""Sending to a destination, from a Celery worker."""

from celery import shared_task

from tournaments.publishing.services import keeping


@shared_task
def send_round(destination_id: int) -> None:
    """A task can arrive any number of times."""
    keeping.round_start(destination_id)
