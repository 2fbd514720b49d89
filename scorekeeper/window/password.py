"""A new password, for whoever sits at this computer and so has its data in any case."""

import tkinter
from tkinter import messagebox, ttk

from scorekeeper.window.looks import RED
from scorekeeper.window.running import database
from scorekeeper.window.words import gettext as _


class PasswordDialog(tkinter.Toplevel):
    def __init__(self, root: tkinter.Tk, names: list[str]) -> None:
        super().__init__(root)
        self.title(_("A new password"))
        self.resizable(False, False)
        self.transient(root)
        self.geometry(f"+{root.winfo_rootx() + 30}+{root.winfo_rooty() + 30}")
        form = ttk.Frame(self, padding="5m")
        form.pack()
        self.account = ttk.Combobox(form, state="readonly", values=names, width=34)
        self.account.current(0)
        self.first, self.second = ttk.Entry(form, show="•"), ttk.Entry(form, show="•")
        labels = (_("Who signs in"), _("Password"), _("The same again"))
        for label, field in zip(labels, (self.account, self.first, self.second), strict=True):
            ttk.Label(form, text=label).pack(anchor="w")
            field.pack(fill="x", pady=(0, "2m"))
        self.note = ttk.Label(form, text=_("At least 8 characters."), wraplength="85m")
        self.note.pack(anchor="w")
        ttk.Button(form, text=_("Save"), command=self.save, padding="2m").pack(fill="x", pady=("3m", 0))
        self.first.bind("<Return>", lambda _event: self.second.focus_set())
        self.second.bind("<Return>", lambda _event: self.save())
        self.bind("<Escape>", lambda _event: self.destroy())
        self.wait_visibility()
        self.grab_set()
        self.first.focus_force()

    def save(self) -> None:
        name, password = self.account.get(), self.first.get()
        refusal = database().password_refusal(password)
        if refusal or password != self.second.get():
            self.note.configure(text=refusal or _("The two passwords differ."), foreground=RED)
            return
        database().set_password(name, password)
        self.destroy()
        done = _("%(name)s has a new password.") % {"name": name}
        messagebox.showinfo("Scorekeeper", done, parent=self.master)
