"""Which files of a destination are Scorekeeper's. Only those are ever replaced or removed.

This computer notes a file before it sends it. A list on the far side tells the same to a computer that
has lost its notes, and tells this one when the folder was emptied or another has written there.
"""

import hashlib
import json
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.services.kinds.base import Round, SendingFault
from tournaments.publishing.services.kinds.lanes import MOST_LANES
from tournaments.publishing.services.kinds.storage import Refused, Storage

# No dot in front: some FTP servers refuse such names.
LIST_NAME = "scorekeeper-files.json"
# The digest of a file that is there, but may hold anything.
UNKNOWN = ""
_PLAIN_PATH = re.compile(r"([\w-][\w.-]*/)*[\w-][\w.-]*")


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


class Holdings:
    def __init__(self, round_: Round, far: Storage) -> None:
        self.round, self.far = round_, far
        memory = round_.memory
        self.writer: str = memory.setdefault("writer", secrets.token_hex(8))
        # The files that have arrived and may be linked to, each with its digest.
        self.there: dict[str, str] = memory.setdefault("there", {})
        # Ours too, if they exist: those on their way, and those that are to go.
        self.loose: dict[str, None] = memory.setdefault("loose", {})
        # For each part of the site, the stamp that was sent and the paths that it had.
        self.parts: dict[str, dict[str, Any]] = memory.setdefault("parts", {})
        # Those that this round has found to be old.
        self.released = set[str]()
        self._name = str(round_.destination.uuid)
        self._list: dict[str, Any] = {}
        self._others: dict[str, dict[str, Any]] = {}
        self._of_others: set[str] = set()
        self._folders = set[str]()
        self._new_folders = set[str]()

    def compare_with_far_side(self, undated: Callable[[bytes], bytes], *, each_file: bool) -> None:
        self._clear_drafts()
        self._list = self._read_list()
        self._others = dict(self._list.get("destinations", {}))
        if not self._list:
            # The folder was emptied, or is another one. A file with an old name may be anybody's.
            self.loose.clear()
            for path, digest in list(self.there.items()):
                if not self.far.exists(path) or digest_of(undated(self.far.read(path))) != digest:
                    del self.there[path]
            self.parts.clear()
        elif self._list["writer"] != self.writer or self.round.destination.overrules:
            self.there.update(dict.fromkeys(self.there, UNKNOWN))
            self.parts.clear()
        if each_file:
            for path in [path for path in self.there if not self.far.exists(path)]:
                del self.there[path]
                self.parts.clear()
        destination = self.round.destination
        for name, entry in list(self._others.items()):
            if name == self._name or (destination.slugs is None and entry["club"] == destination.club.slug):
                self.loose.update({path: None for path in entry["paths"] if path not in self.there})
                del self._others[name]
        self._of_others = {path for entry in self._others.values() for path in entry["paths"]}
        self._folders = {folder for path in self.there for folder in _folders_of(path)}
        self.round.remember()
        if self._list.get("writer") != self.writer:
            self.write_list()

    def _read_list(self) -> dict[str, Any]:
        if not self.far.exists(LIST_NAME):
            return {}
        try:
            found = dict(json.loads(self.far.read(LIST_NAME)))
            is_sound = isinstance(found["writer"], str) and all(
                isinstance(entry["club"], str) and all(map(_PLAIN_PATH.fullmatch, entry["paths"]))
                for entry in found["destinations"].values()
            )
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            is_sound = False
        if not is_sound:
            text = _("The file %(name)s there is damaged. Delete it, and try again.", name=LIST_NAME)
            raise SendingFault("damaged-list", text)
        return found

    def write_list(self, *, even_if_same: bool = False) -> None:
        own = {"club": self.round.destination.club.slug, "paths": sorted({*self.there, *self.loose})}
        entries = self._others if self.round.destination.is_leaving else {**self._others, self._name: own}
        new = {"writer": self.writer, "destinations": entries}
        if even_if_same or new != self._list:
            if self._name_drafts():
                self.round.remember()
            self._put(LIST_NAME, json.dumps(new, separators=(",", ":")).encode(), 0, self.far)
            self._list = new

    def remove_list(self) -> None:
        if not self._others:
            self.far.remove(LIST_NAME)

    def is_foreign(self, path: str) -> bool:
        if path in self.there or path in self.loose or path in self._of_others:
            return False
        self._make_folders(path, self.far)
        return self._new_folders.isdisjoint(_folders_of(path)) and self.far.exists(path)

    def announce(self, paths: list[str]) -> None:
        """Before they are sent, so that a round may be killed at any moment."""
        for path in paths:
            if path in self.there:
                self.there[path] = UNKNOWN
            else:
                self.loose[path] = None
            self._make_folders(path, self.far)
        self._name_drafts()
        self.round.remember()

    def send(self, path: str, content: bytes, digest: str, lane: int, far: Storage) -> None:
        """Each lane may call this from a thread of its own."""
        self._put(path, content, lane, far)
        self.there[path] = digest
        self.loose.pop(path, None)

    def release(self, path: str) -> None:
        """Pages stop linking to it, and it is to go."""
        if self.there.pop(path, None) is not None:
            self.loose[path] = None
            self.released.add(path)

    def remove(self, paths: list[str]) -> None:
        for path in paths:
            if path not in self._of_others:
                self._remove_if_there(path)
            del self.loose[path]
        needed = {folder for path in (*self.there, *self.loose) for folder in _folders_of(path)}
        for folder in sorted({each for path in paths for each in _folders_of(path)} - needed, reverse=True):
            self._folders.discard(folder)
            with suppress(Refused):
                self.far.remove_folder(folder)

    def _name_drafts(self) -> bool:
        """Anew for each round: a server may still be writing what a line that broke had carried."""
        if is_new := "drafts" not in self.round.memory:
            self.round.memory["drafts"] = [
                f"scorekeeper-{secrets.token_hex(8)}.part" for _lane in range(MOST_LANES)
            ]
        return is_new

    def _clear_drafts(self) -> None:
        for draft in self.round.memory.get("drafts", ()):
            self._remove_if_there(draft)
        self.forget_drafts()

    def forget_drafts(self) -> None:
        """When each has got its proper name."""
        self.round.memory.pop("drafts", None)

    def _remove_if_there(self, path: str) -> None:
        try:
            self.far.remove(path)
        except Refused:
            if self.far.exists(path):
                raise

    def _put(self, path: str, content: bytes, lane: int, far: Storage) -> None:
        """A visitor gets the old file or the new one."""
        draft = self.round.memory["drafts"][lane]
        try:
            far.write(draft, content)
        except Refused:
            with suppress(SendingFault):
                far.remove(draft)
            raise
        try:
            far.rename(draft, path)
        except Refused:
            # Somebody may have deleted its folder.
            self._folders.difference_update(_folders_of(path))
            self._make_folders(path, far)
            far.rename(draft, path)

    def _make_folders(self, path: str, far: Storage) -> None:
        for folder in _folders_of(path):
            if folder not in self._folders:
                # Refused if it is there already. If for another reason, the file will be refused too.
                with suppress(Refused):
                    far.make_folder(folder)
                    self._new_folders.add(folder)
                self._folders.add(folder)


def _folders_of(path: str) -> list[str]:
    """The outermost first."""
    return [str(folder) for folder in reversed(PurePosixPath(path).parents)][1:]
