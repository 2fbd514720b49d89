// A titled document of tables, to be read from a step away on a wall.
#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#14452f")
#let faint = luma(85)
#let most-columns = calc.max(..data.sections.map(section => section.columns.len()))

#set document(title: data.title)
#set text(font: ("Source Sans Pro", "Noto Sans CJK JP"), lang: data.language, size: 12pt, number-width: "tabular")
#set page(
  paper: data.paper,
  flipped: most-columns > 11,
  margin: (x: 14mm, top: 16mm, bottom: 18mm),
  footer: context text(size: 9pt, fill: faint)[
    #data.title · #data.made #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)

#let inset = (x: 0.4em, y: 0.42em)
#let side-text-width = 7.5em
#let least-name-width = 8em

#let heading-of(column) = text(size: 0.8em, weight: "semibold", fill: ink, column.heading)

#let styled(column, values) = {
  if column.strong { values.map(strong) }
  else if column.numeric or column.wide { values }
  else { values.map(text.with(size: 0.8em, fill: faint)) }
}

#let width(column) = if column.wide { 1fr } else if column.wraps { side-text-width } else { auto }

// Typst lays every cell out once more for each size that is left to it. So a table that has room gets its
// sizes from here, and only a row that wraps, or a table that must be squeezed, is left to Typst.
#let sizes(columns, room) = {
  let padding = 2 * inset.x.to-absolute()
  let line = measure[0].height
  let needs = columns.map(column => styled(column, if column.numeric { column.shapes } else { column.values }).map(measure))
  let widths = columns.zip(needs).map(((column, need)) => {
    if width(column) != auto { return width(column) }
    calc.max(measure(heading-of(column)).width, ..need.map(size => size.width)) + padding + 0.01pt
  })
  let wide = columns.filter(column => column.wide).len()
  let spare = room - widths.filter(each => each != 1fr).sum(default: 0pt).to-absolute()
  if spare < wide * least-name-width.to-absolute() { return (columns: columns.map(width)) }

  let rows = (line + 2 * inset.y,) * columns.first().values.len()
  for (column, given, need) in columns.zip(widths, needs) {
    if column.numeric { continue }
    let free = if column.wide { spare / wide } else { given.to-absolute() } - padding
    for (index, size) in need.enumerate() {
      if size.width > free or size.height > 1.5 * line { rows.at(index) = auto }
    }
  }
  (columns: widths, rows: (auto, ..rows))
}

#let section-table(columns) = {
  let count = columns.len()
  set text(size: if count > 24 { 6.5pt } else if count > 17 { 8.5pt } else if count > 14 or count in (10, 11) { 10.5pt } else { 12pt })
  layout(region => table(
    ..sizes(columns, region.width),
    align: columns.map(column => horizon + if column.numeric { right } else { left }),
    inset: inset,
    stroke: none,
    fill: (_, y) => if y > 0 and calc.even(y) { luma(240) },
    table.header(..columns.map(heading-of), table.hline(stroke: 1pt + ink)),
    ..array.zip(..columns.map(column => styled(column, column.values))).flatten(),
  ))
}

#block(below: 0.9em, text(size: 26pt, weight: "bold", fill: ink, data.title))
#text(size: 13pt)[#data.club · #data.date #h(1fr) #strong(data.status)]

#for (index, section) in data.sections.enumerate() {
  block(breakable: section.columns.first().values.len() > 12 or index == 0, above: if index == 0 { 1em } else { 2em }, {
    if index > 0 { block(sticky: true, below: 0.6em, text(size: 16pt, weight: "bold", fill: ink, section.title)) }
    section-table(section.columns)
    for note in section.notes { block(above: 0.7em, text(size: 10pt, note)) }
  })
}
