from django.db import models


class Receipt(models.Model):
    """Says that a form or a call has been stored, and how it was answered. See `receipts.py`."""

    key = models.CharField(max_length=64, unique=True)
    contents_digest = models.CharField(max_length=64)
    sealed_answer = models.BinaryField(default=b"")
    created = models.DateTimeField(auto_now_add=True, db_index=True)
