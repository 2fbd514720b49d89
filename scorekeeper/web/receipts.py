"""Receipts of requests. A receipt tells nothing to whoever lacks its request.

An answer can hold a new token, or a name that is erased later, and receipts go into every backup.
"""

import datetime
import hashlib
import json
import secrets
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from scorekeeper.web.models import Receipt

KEPT_FOR = datetime.timedelta(days=7)
_SALT_BYTES = 16


@dataclass(frozen=True)
class Sending:
    """`secret` is alike in every repeat of one request, and the database does not hold it."""

    secret: bytes
    contents: bytes

    def claim(self) -> tuple[Receipt, bool]:
        """Its receipt, and whether that is new. In a transaction, a repeat waits here for the first."""
        return Receipt.objects.get_or_create(
            key=self._digest(b"key"), defaults={"contents_digest": self._digest(self.contents)}
        )

    def is_repeat_of(self, receipt: Receipt) -> bool:
        return receipt.contents_digest == self._digest(self.contents)

    def keep_answer(self, receipt: Receipt, answer: dict[str, Any]) -> None:
        salt = secrets.token_bytes(_SALT_BYTES)
        receipt.sealed_answer = salt + self._masked(json.dumps(answer).encode(), salt)
        receipt.save(update_fields=["sealed_answer"])
        Receipt.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()

    def kept_answer(self, receipt: Receipt) -> dict[str, Any]:
        sealed = bytes(receipt.sealed_answer)
        return dict(json.loads(self._masked(sealed[_SALT_BYTES:], sealed[:_SALT_BYTES])))

    def _digest(self, data: bytes) -> str:
        return hashlib.sha256(self.secret + data).hexdigest()

    def _masked(self, data: bytes, salt: bytes) -> bytes:
        """Masking twice gives the data back."""
        mask = hashlib.shake_256(salt + self.secret).digest(len(data))
        return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))
