"""Which address the codes carry, and what the desk is told when phones cannot follow them."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.laptop.arrivals import noting_arrivals
from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.networks import networks
from scorekeeper.web.addresses import laptop_reach

# The name, the description and the address, as Windows gives them.
WIFI = ("WLAN", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23")
CABLE = ("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.178.20")
HOTSPOT = ("LAN-Verbindung* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1")
VIRTUALBOX = ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1")
EXTERNAL_SWITCH = ("vEthernet (Extern)", "Hyper-V Virtual Ethernet Adapter #2", "10.1.1.5")
NOT_THE_HALL = [
    VIRTUALBOX,
    ("VMware Network Adapter VMnet8", "VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
    ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.20.64.1"),
    ("LAN-Verbindung", "TAP-Windows Adapter V9", "192.168.200.6"),
    ("Tailscale", "Tailscale Tunnel", "100.101.1.2"),
    ("Ethernet 3", "Realtek USB GbE", "169.254.7.7"),
    ("lo", "lo", "127.0.0.1"),
    *(
        (name, name, "192.168.64.1")
        for name in ("docker0", "virbr0", "vboxnet0", "utun3", "bridge100", "wg0")
    ),
]


def connect(monkeypatch, *adapters, down=()):
    listed = [ifaddr.Adapter(name, words, [ifaddr.IP(ip, 24, name)]) for name, words, ip in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    states = {each[0]: SimpleNamespace(isup=each not in down) for each in adapters}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.fixture(autouse=True)
def laptop(settings, tmp_path):
    settings.DATA_FOLDER, settings.PORT, settings.OPEN_TO_HALL = tmp_path, "8000", True


def at_the_laptop(person, url):
    response = person.pages.get(url, headers={"Host": "localhost:8000"})
    assert response.status_code == 200
    return response.text


def arrive(folder, device):
    noting_arrivals(lambda *request: [], Memory(folder))({"REMOTE_ADDR": device}, None)


@given(
    st.sampled_from([WIFI, CABLE, ("en0", "en0", "10.0.0.23"), ("wlp2s0", "wlp2s0", "10.0.0.23")]), st.data()
)
def test_a_real_adapter_beats_all_others_in_any_order(real, data):
    with pytest.MonkeyPatch.context() as monkeypatch:
        connect(monkeypatch, *data.draw(st.permutations([real, *NOT_THE_HALL])))
        assert networks()[0].address == real[2]


@pytest.mark.parametrize(
    ("adapters", "down", "host"),
    [
        ([CABLE, WIFI], [], "10.0.0.23:8000"),
        ([WIFI, HOTSPOT], [], "192.168.137.1:8000"),
        ([WIFI, HOTSPOT], [HOTSPOT], "10.0.0.23:8000"),
        ([VIRTUALBOX, EXTERNAL_SWITCH], [], "10.1.1.5:8000"),
        ([VIRTUALBOX, WIFI], [WIFI], None),
    ],
)
def test_the_address_for_a_code(monkeypatch, adapters, down, host):
    connect(monkeypatch, *adapters, down=down)
    assert laptop_reach().hand_out() == host


def test_the_organiser_picks_a_network_which_holds_with_its_next_address(monkeypatch, day, organiser):
    connect(monkeypatch, VIRTUALBOX, CABLE, WIFI)
    assert "http://10.0.0.23:8000/t/cup/" in at_the_laptop(organiser, "/t/cup/desk/hall/code/")
    assert "/operator/network/" in at_the_laptop(organiser, "/t/cup/desk/hall/")
    assert organiser.pages.post("/operator/network/", {"network": "WLAN: 6.6.6.6"}).status_code == 400
    assert (
        organiser.pages.post("/operator/network/", {"network": "Ethernet: 192.168.178.20"}).status_code == 302
    )
    assert "http://192.168.178.20:8000/t/cup/" in at_the_laptop(organiser, "/t/cup/desk/hall/code/")
    connect(monkeypatch, (*CABLE[:2], "192.168.2.9"), WIFI)
    assert laptop_reach().hand_out() == "192.168.2.9:8000"
    connect(monkeypatch, WIFI)
    assert laptop_reach().hand_out() == "10.0.0.23:8000"


@pytest.mark.parametrize("page", ["/t/cup/desk/", "/t/cup/desk/hall/"])
def test_the_desk_is_told_of_codes_that_are_out_of_date_until_it_has_seen_to_it(
    monkeypatch, day, organiser, page
):
    warning = "Codes that lead to 10.0.0.23:8000 are out of date."
    connect(monkeypatch, WIFI)
    at_the_laptop(organiser, "/t/cup/desk/hall/code/")
    for harmless in ([WIFI, CABLE], [VIRTUALBOX]):
        connect(monkeypatch, *harmless)
        assert "out of date" not in at_the_laptop(organiser, page)
    connect(monkeypatch, (*WIFI[:2], "10.0.0.57"))
    assert at_the_laptop(organiser, page).count(warning) == 1
    organiser.pages.post("/operator/network/", {"network": "WLAN: 10.0.0.57"})
    assert "out of date" not in at_the_laptop(organiser, page)


def test_another_port_puts_codes_out_of_date_too(monkeypatch, settings):
    connect(monkeypatch, WIFI)
    laptop_reach().hand_out()
    settings.PORT = "8001"
    assert laptop_reach().out_of_date == ["10.0.0.23:8000"]


def test_the_usual_causes_are_named_until_a_phone_arrives(monkeypatch, day, organiser, tmp_path):
    def poll(etag=""):
        return organiser.pages.get("/t/cup/desk/hall/", headers={"X-Live": "1", "If-None-Match": etag})

    connect(monkeypatch, WIFI)
    for own in ("127.0.0.1", "10.0.0.23"):
        arrive(tmp_path, own)
    before = poll()
    assert all(cause in before.text for cause in ("firewall", "as public", "guest Wi-Fi"))
    arrive(tmp_path, "10.0.0.99")
    after = poll(before["ETag"])
    assert after.status_code == 200
    assert "firewall" not in after.text
    connect(monkeypatch, CABLE)
    assert "firewall" in poll().text


@pytest.mark.parametrize(("name", "value"), [("OPEN_TO_HALL", False), ("IS_SERVER", True)])
def test_nothing_is_said_of_phones_where_no_laptop_lets_them_in(
    monkeypatch, day, organiser, settings, name, value
):
    connect(monkeypatch, WIFI, CABLE)
    setattr(settings, name, value)
    page = organiser.page("/t/cup/desk/hall/")
    assert "firewall" not in page
    assert "/operator/network/" not in page
