"""Handing work to Celery, whose broker may be down."""

import logging
from typing import Any

from celery import Task
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def task_send(task: "Task[..., Any]", *arguments: object) -> bool:
    """False, within a few seconds, if Redis does not answer."""
    try:
        task.delay(*arguments)
    except OperationalError as error:
        logger.warning("Redis does not answer, so %s is not sent: %s", task.name, error)
        return False
    return True
