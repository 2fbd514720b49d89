"""What a table does on its list, with a `phone` of any engine."""

# But for a pixel of rounding.
OVERHANG = "() => Math.max(document.body.scrollWidth - document.body.clientWidth - 1, 0)"
SHOWS = "(selector) => Boolean(document.querySelector(selector)?.getClientRects().length)"
AT_DEAL = "() => document.querySelector('form.entry:not([aria-busy])')?.dataset.deal"
HAS_ITS_TABLES = "() => performance.getEntriesByType('resource').some(({ name }) => name.includes('coming'))"
SAYS = """(text, selector) => [...document.querySelectorAll(selector)]
  .some((each) => each.innerText.replace(/\\s+/g, " ").includes(text))"""


def tap(phone, *labels, within="form.entry"):
    for label in labels:
        phone.tap(f"{within} input", label)


def expect_totals(phone, *totals):
    phone.expect_texts("tr.total td", *(str(total).replace("-", "−") for total in totals))
    phone.expect(OVERHANG, 0)


def save(phone, *totals):
    phone.tap("button", "Save the deal")
    expect_totals(phone, *totals)


def expect_text(phone, text, selector="main"):
    phone.expect(SAYS, True, text, selector)


def press(phone, label):
    phone.tap("button", label)


def play(phone, number, taps, totals):
    phone.expect(AT_DEAL, str(number))
    tap(phone, *taps)
    save(phone, *totals)


def correct(phone, number):
    phone.tap("a", f"Correct deal {number}")
    expect_text(phone, f"Correct deal {number}", "#entry-title")


def open_with_its_tables(phone, url):
    phone.goto(url)
    phone.expect(HAS_ITS_TABLES, True)
