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

#let cell(column, value) = {
  if value == none { return [] }
  // str() gives a number its proper minus sign.
  let shown = str(value)
  // An endless word gets places to break, or it would print over its neighbours.
  if shown.len() >= 20 { shown = shown.replace(regex("[^\\s-]{20,}"), word => word.text.clusters().join("\u{200b}")) }
  if column.strong { strong(shown) }
  else if column.numeric or column.wide { shown }
  else { text(size: 0.8em, fill: faint, shown) }
}

#let width(section, index) = {
  let column = section.columns.at(index)
  if column.wide { return 1fr }
  if column.numeric { return auto }
  // Long side texts wrap, rather than squeeze the names.
  let longest = calc.max(0, ..section.rows.map(row => if row.at(index) == none { 0 } else { str(row.at(index)).clusters().len() }))
  if longest > 22 { 7.5em } else { auto }
}

#let section-table(section) = {
  let count = section.columns.len()
  set text(size: if count > 24 { 6.5pt } else if count > 17 { 8.5pt } else if count > 14 or count in (10, 11) { 10.5pt } else { 12pt })
  table(
    columns: range(count).map(index => width(section, index)),
    align: section.columns.map(column => horizon + if column.numeric { right } else { left }),
    inset: (x: 0.4em, y: 0.42em),
    stroke: (_, y) => if y == 0 { (bottom: 1pt + ink) },
    fill: (_, y) => if y > 0 and calc.even(y) { luma(240) },
    table.header(..section.columns.map(column => text(size: 0.8em, weight: "semibold", fill: ink, column.heading))),
    ..section.rows.map(row => section.columns.zip(row).map(pair => cell(..pair))).flatten(),
  )
}

#block(below: 0.9em, text(size: 26pt, weight: "bold", fill: ink, data.title))
#text(size: 13pt)[#data.club · #data.date #h(1fr) #strong(data.status)]

#for (index, section) in data.sections.enumerate() {
  block(breakable: section.rows.len() > 12 or index == 0, above: if index == 0 { 1em } else { 2em }, {
    if index > 0 { block(sticky: true, below: 0.6em, text(size: 16pt, weight: "bold", fill: ink, section.title)) }
    section-table(section)
    for note in section.notes { block(above: 0.7em, text(size: 10pt, note)) }
  })
}
