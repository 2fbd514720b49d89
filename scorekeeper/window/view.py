"""The window itself."""

import contextlib
import ctypes
import sys
import tkinter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from tkinter import font, messagebox, ttk

from scorekeeper.base.files import is_synced
from scorekeeper.window.looks import GREEN, RED, WIDTH, icon
from scorekeeper.window.password import PasswordDialog
from scorekeeper.window.phones import PhonesPanel
from scorekeeper.window.running import Site, StartFailed, database
from scorekeeper.window.words import gettext as _
from scorekeeper.window.words import pgettext

_TICK_MS = 200
_TICKS_A_LOOK = 15


def show_window(site: Site) -> int:
    """Until it is closed. Gives the exit status."""
    if sys.platform == "win32":
        # Else Windows enlarges the window as a picture, and blurs the QR code.
        with contextlib.suppress(OSError):
            ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
    try:
        root = tkinter.Tk(className="Scorekeeper")
    except tkinter.TclError as error:
        print(f"scorekeeper: cannot open a window ({error}). Run `scorekeeper serve`.", file=sys.stderr)
        return 1
    Window(root, site)
    root.mainloop()
    return 0


class Window(ttk.Frame):
    def __init__(self, root: tkinter.Tk, site: Site) -> None:
        super().__init__(root, padding="5m")
        self.root, self.site = root, site
        # What may take seconds runs here, one thing at a time. Only the main thread touches a widget.
        self.background = ThreadPoolExecutor(1)
        self.work: Future[None] | None = None
        self.is_up = self.is_stopping = False
        self.ticks = 0
        self._lay_out()
        root.protocol("WM_DELETE_WINDOW", self.stop)
        site.memory.write("knock", "")
        self.start()
        self._tick()

    def _lay_out(self) -> None:
        root = self.root
        root.title("Scorekeeper")
        root.resizable(False, False)
        self.icon = icon(root)
        root.iconphoto(True, self.icon)
        if root.tk.call("tk", "windowingsystem") == "x11":
            ttk.Style(root).theme_use("clam")
        for name in ("TkDefaultFont", "TkTextFont"):
            font.nametofont(name).configure(size=12)
        self.large = font.nametofont("TkDefaultFont").copy()
        self.large.configure(size=16, weight="bold")
        self.pack(fill="both")
        self.columnconfigure((0, 1), weight=1, uniform="half")
        self.heading = ttk.Label(self, font=self.large, wraplength=WIDTH)
        self.heading.grid(columnspan=2, sticky="w")
        self.detail = ttk.Label(self, wraplength=WIDTH)
        self.detail.grid(columnspan=2, sticky="w", pady=("1m", "3m"))
        ttk.Frame(self, width=WIDTH).grid(columnspan=2)
        self.open_button = self._button(_("Open"), self.open, 3, 0)
        self.phones_button = self._button(_("Let phones in"), self.switch_phones, 3, 1)
        self.phones = PhonesPanel(self, self.site)
        self._button(_("The data folder"), self.site.open_folder, 5, 0)
        self.password_button = self._button(_("A new password"), self.new_password, 5, 1)
        self._button(pgettext("end the program", "Stop"), self.stop, 6, 0).grid(columnspan=2)
        if is_synced(self.site.folder):
            warning = _(
                "The data folder lies in a cloud drive such as OneDrive, which can damage a database in use."
                " Stop Scorekeeper, and move it elsewhere. A second copy of the backups is safe there."
            )
            ttk.Label(self, text=warning, wraplength=WIDTH, foreground=RED).grid(
                row=7, columnspan=2, pady="2m"
            )

    def _button(self, text: str, command: Callable[[], object], row: int, column: int) -> ttk.Button:
        button = ttk.Button(self, text=text, command=command, padding="2m")
        button.grid(row=row, column=column, sticky="ew", padx="0.7m", pady="0.7m")
        button.bind("<Return>", lambda _event: button.invoke())
        return button

    def _show(self, heading: str, detail: str, colour: str = "") -> None:
        self.heading.configure(text=heading, foreground=colour)
        self.detail.configure(text=detail)
        usable = "!disabled" if self.is_up else "disabled"
        self.open_button.state(["disabled" if self.work else "!disabled"])
        self.open_button.configure(text=_("Open") if self.is_up or self.work else _("Try again"))
        self.phones_button.configure(
            text=_("Keep phones out") if self.site.lets_phones_in else _("Let phones in")
        )
        for button in (self.phones_button, self.password_button):
            button.state([usable])
        if self.is_up and self.site.lets_phones_in:
            self.phones.refresh()
            self.phones.grid(row=4, columnspan=2, sticky="ew", pady="2m")
        else:
            self.phones.grid_remove()

    def _begin(self, work: Callable[[], None], heading: str, detail: str = "") -> None:
        self.is_up, self.work = False, self.background.submit(work)
        self._show(heading, detail)

    def _tick(self) -> None:
        self.after(_TICK_MS, self._tick)
        self.ticks += 1
        if self.work:
            if self.work.done():
                self._finish(self.work.exception())
        elif self.site.memory.read("knock"):
            self._answer_second_start()
        elif self.is_up and self.site.server and self.site.server.has_ended:
            self._show_failure(_("Scorekeeper has stopped"), self.site.server.last_words())
        elif self.is_up and self.site.lets_phones_in and self.ticks % _TICKS_A_LOOK == 0:
            self.phones.refresh()

    def _finish(self, fault: BaseException | None) -> None:
        self.work = None
        if self.is_stopping:
            self.root.destroy()
        elif fault:
            reason = str(fault) if isinstance(fault, StartFailed) else repr(fault)
            self._show_failure(_("Scorekeeper could not start"), reason)
        else:
            self.is_up = True
            detail = _("On this computer it is at %(address)s. Leave this window open while you play.")
            address = f"http://localhost:{self.site.port}/"
            self._show(_("Scorekeeper is running"), detail % {"address": address}, GREEN)
            self.open_button.focus_set()

    def _show_failure(self, heading: str, reason: str) -> None:
        self.is_up = False
        where = _("The log is in %(file)s") % {"file": self.site.server.log} if self.site.server else ""
        self._show(heading, "\n\n".join(filter(None, [reason, where])), RED)
        self.open_button.focus_set()
        self._come_forward()

    def _come_forward(self) -> None:
        self.root.deiconify()
        self.root.lift()

    def _answer_second_start(self) -> None:
        self.site.memory.write("knock", "")
        self._come_forward()
        self.open()

    def start(self) -> None:
        def start_and_open() -> None:
            self.site.start()
            self.site.open_as_started()
            # An impatient second double-click needs no second tab.
            self.site.memory.write("knock", "")

        waiting = _("The first start, and the first after an upgrade, can take a minute.")
        self._begin(start_and_open, _("Scorekeeper is starting…"), waiting)

    def open(self) -> None:
        if self.is_up:
            self.site.open()
        else:
            self.start()

    def switch_phones(self) -> None:
        wanted = not self.site.lets_phones_in
        firewall = _("If the firewall asks, allow access, in public networks too.")
        self._begin(lambda: self.site.let_phones_in(wanted), _("One moment…"), firewall if wanted else "")

    def new_password(self) -> None:
        if names := database().account_names():
            PasswordDialog(self.root, names)
        else:
            # Nobody has one yet, and the set-up page asks for it.
            self.open()

    def stop(self) -> None:
        if self.is_stopping:
            return
        if self.is_up and self.site.lets_phones_in:
            question = _("Stop Scorekeeper? Everything is saved, but phones can no longer reach it.")
            if not messagebox.askokcancel("Scorekeeper", question, parent=self.root, default="cancel"):
                return
        self.is_stopping = True
        self._begin(self.site.stop, _("Scorekeeper is stopping…"))
