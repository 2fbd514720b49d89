"""The address that codes carry, and whether those that were handed out still lead here."""

from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.networks import Kind, Network, networks


class Reach:
    """As things stand at this moment."""

    def __init__(self, memory: Memory, port: int) -> None:
        self.memory = memory
        self.port = port
        self.networks = networks()

    @property
    def network(self) -> Network | None:
        """The one that was picked, by its adapter, whose address differs from hall to hall."""
        name, _, address = self.memory.read("network").rpartition(": ")
        picked = sorted(
            (each for each in self.networks if each.name == name), key=lambda n: n.address != address
        )
        return next(iter(picked or [each for each in self.networks if each.kind != Kind.INWARD]), None)

    def pick(self, network: Network) -> None:
        self.memory.write("network", str(network))

    def hand_out(self) -> str | None:
        """The address and port for a code."""
        if not self.network:
            return None
        host, known = f"{self.network.address}:{self.port}", self._handed_out()
        if host not in known:
            self.memory.write("handed-out", " ".join([*known[-9:], host]))
        return host

    @property
    def phones_have_arrived(self) -> bool:
        return bool(self.network and self.network.address in self.memory.read("arrived-at").split())

    def _leads_here(self, host: str) -> bool:
        return any(host == f"{each.address}:{self.port}" for each in self.networks)

    @property
    def out_of_date(self) -> list[str]:
        """None while the computer is in no network, since it may come back with the same address."""
        return [host for host in self._handed_out() if not self._leads_here(host)] if self.network else []

    def forget_out_of_date(self) -> None:
        gone = self.out_of_date
        self.memory.write("handed-out", " ".join(host for host in self._handed_out() if host not in gone))

    def _handed_out(self) -> list[str]:
        return self.memory.read("handed-out").split()
