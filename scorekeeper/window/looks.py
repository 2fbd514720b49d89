"""Colours and sizes. Lengths are in millimetres, so that they follow the screen's scale."""

import tkinter

GREEN, RED = "#1f7a50", "#c0392b"
WIDTH = "120m"


def icon(root: tkinter.Tk) -> tkinter.PhotoImage:
    """Five strokes of a tally, as in the site's icon."""
    picture = tkinter.PhotoImage(master=root, width=32, height=32)
    picture.put("#17573a", to=(0, 0, 32, 32))
    for x in range(8, 24, 5):
        picture.put("#fff", to=(x, 7, x + 2, 25))
    for x in range(5, 28):
        y = 21 - (x - 5) // 2
        picture.put("#fff", to=(x, y, x + 1, y + 2))
    return picture
