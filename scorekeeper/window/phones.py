"""The part of the window that shows while phones are let in."""

import tkinter
from io import BytesIO
from tkinter import ttk

import segno

from scorekeeper.laptop.networks import Network
from scorekeeper.laptop.reach import Reach
from scorekeeper.window.looks import RED, WIDTH
from scorekeeper.window.running import Site
from scorekeeper.window.words import gettext as _


class PhonesPanel(ttk.Frame):
    def __init__(self, parent: ttk.Frame, site: Site) -> None:
        super().__init__(parent)
        self.site = site
        self.networks: list[Network] = []
        self.host: str | None = None
        self.columnconfigure(1, weight=1)
        self.code = ttk.Label(self)
        self.code.grid(row=0, column=0, rowspan=2, padx=("0.7m", "3m"))
        self.address = ttk.Label(self, wraplength="70m")
        self.address.grid(row=0, column=1, sticky="w")
        self.choice = ttk.Combobox(self, state="readonly")
        self.choice.bind("<<ComboboxSelected>>", lambda _event: self._pick())
        self.warning = ttk.Label(self, wraplength=WIDTH, foreground=RED)
        self.understood = ttk.Button(self, text=_("Understood"), command=self._forget_old_codes)

    def refresh(self) -> None:
        reach = Reach(self.site.memory, self.site.port)
        self.networks = reach.networks
        self._show_code(reach.hand_out())
        self.choice.configure(values=[str(each) for each in reach.networks])
        self.choice.set(reach.network or "")
        if [each for each in reach.networks if each != reach.network]:
            self.choice.grid(row=1, column=1, sticky="new")
        else:
            self.choice.grid_remove()
        if reach.out_of_date:
            text = _("This computer's address has changed. Codes that lead to %(old)s are out of date.")
            again = _("Print them again, and have the tables scan the new ones.")
            self.warning.configure(text=f"{text % {'old': ', '.join(reach.out_of_date)}} {again}")
            self.warning.grid(row=2, columnspan=2, sticky="w", pady="2m")
            self.understood.grid(row=3, columnspan=2, sticky="w", padx="0.7m")
        else:
            self.warning.grid_remove()
            self.understood.grid_remove()

    def _show_code(self, host: str | None) -> None:
        if not host:
            self.code.configure(image="")
            self.address.configure(text=_("This computer is in no network. Connect it to the hall's Wi-Fi."))
        elif host != self.host:
            drawn = BytesIO()
            code = segno.make(f"http://{host}/", micro=False)
            code.save(drawn, kind="png", scale=self.winfo_pixels("45m") // code.symbol_size()[0])
            # Tk shows a picture only while Python holds it.
            self.picture = tkinter.PhotoImage(master=self, data=drawn.getvalue())
            self.code.configure(image=self.picture)
            self.address.configure(
                text=f"{_('Phones in the same Wi-Fi scan this, or open:')}\nhttp://{host}/"
            )
        self.host = host

    def _pick(self) -> None:
        Reach(self.site.memory, self.site.port).pick(self.networks[self.choice.current()])
        self.refresh()

    def _forget_old_codes(self) -> None:
        Reach(self.site.memory, self.site.port).forget_out_of_date()
        self.refresh()
