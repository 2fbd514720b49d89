// A titled document of tables, to be read from a step away on a wall.
#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#14452f")
#let faint = luma(85)
#let most-columns = calc.max(..data.sections.map(section => section.columns.len()))

// With no date inside, equal figures give equal bytes, which a destination is not sent again.
#set document(title: data.title, date: none)
#set text(font: ("Source Sans Pro", "Noto Sans CJK JP"), lang: data.language, size: 12pt, number-width: "tabular")
#set page(
  paper: data.paper,
  flipped: most-columns > 11,
  margin: (x: 14mm, top: 16mm, bottom: 18mm),
  footer: context text(size: 9pt, fill: faint)[
    #data.title · #data.made #h(1fr) #counter(page).display("1 / 1", both: true)
    #if data.online != "" [\ #data.online]
  ],
)

#let inset = (x: 0.4em, y: 0.42em)
#let side-text-width = 7.5em
#let least-name-width = 10em
#let smallest-type = 8.5pt

#let heading-of(column) = text(size: 0.8em, weight: "semibold", fill: ink, column.heading)

#let styled(column, values) = {
  if column.strong { values.map(strong) }
  else if column.numeric or column.wide { values }
  else { values.map(text.with(size: 0.8em, fill: faint)) }
}

// Typst lays every cell out once more for each size that is left to it. So the sizes come from here, and
// only the height of a row that wraps is left to Typst.
#let measured(column) = {
  let padding = 2 * inset.x.to-absolute() + 0.01pt
  let needs = styled(column, if column.numeric { column.shapes } else { column.values }).map(measure)
  let whole = calc.max(measure(heading-of(column)).width, ..needs.map(size => size.width)) + padding
  let width = if column.wide { calc.min(whole, least-name-width.to-absolute()) }
    else if column.wraps { side-text-width.to-absolute() }
    else { whole }
  (..column, needs: needs, width: width)
}

#let total-width(columns) = columns.map(column => column.width).sum(default: 0pt)

// What is too wide for the page goes on in another table, with the names and the main figures again.
#let bands(columns, room) = {
  let name-at = columns.position(column => column.wide)
  if name-at == none { name-at = 0 }
  let repeated = range(columns.len()).filter(at => at <= name-at or columns.at(at).strong)
  let chosen(own) = (repeated + own).sorted().map(at => columns.at(at))
  let bands = ((),)
  for at in range(columns.len()).filter(at => at not in repeated) {
    if bands.last() != () and total-width(chosen(bands.last() + (at,))) > room { bands.push(()) }
    bands.last().push(at)
  }
  bands.map(chosen)
}

#let sizes(columns, room) = {
  let line = measure[0].height
  let share = (room - total-width(columns)) / calc.max(1, columns.filter(column => column.wide).len())
  let widths = columns.map(column => if column.wide { column.width + share } else { column.width })
  let rows = (line + 2 * inset.y,) * columns.first().values.len()
  for (column, width) in columns.zip(widths) {
    if column.numeric { continue }
    let free = width - 2 * inset.x.to-absolute()
    for (index, size) in column.needs.enumerate() {
      if size.width > free or size.height > 1.5 * line { rows.at(index) = auto }
    }
  }
  (columns: widths, rows: (auto, ..rows))
}

#let band-table(columns, room) = table(
  ..sizes(columns, room),
  align: columns.map(column => horizon + if column.numeric { right } else { left }),
  inset: inset,
  stroke: none,
  fill: (_, y) => if y > 0 and calc.even(y) { luma(240) },
  table.header(..columns.map(heading-of), table.hline(stroke: 1pt + ink)),
  ..array.zip(..columns.map(column => styled(column, column.values))).flatten(),
)

#let section-table(columns) = {
  let count = columns.len()
  let usual = if count > 14 or count in (10, 11) { 10.5pt } else { 12pt }
  set text(size: usual)
  layout(region => {
    let sized = columns.map(measured)
    let fitting = usual * (region.width / total-width(sized))
    if fitting < usual and fitting >= smallest-type {
      set text(size: fitting)
      context band-table(columns.map(measured), region.width)
    } else {
      for band in bands(sized, region.width) { block(below: 1.6em, band-table(band, region.width)) }
    }
  })
}

#let title = {
  block(text(size: 26pt, weight: "bold", fill: ink, data.title))
  if data.wording != "" { block(above: 0.9em, text(size: 11pt, fill: faint, data.wording)) }
}
#block(below: 0.9em, if data.logo == () { title } else {
  let logo = image(bytes(data.logo))
  context {
    let size = measure(logo)
    let width = calc.min(50mm, 20mm * (size.width / size.height))
    grid(columns: (1fr, width), column-gutter: 6mm, align: horizon, title, image(bytes(data.logo), width: 100%))
  }
})
#text(size: 13pt)[#data.club · #data.date #h(1fr) #strong(data.status)]

#for (index, section) in data.sections.enumerate() {
  let is-small = section.columns.first().values.len() <= 12 and section.columns.len() <= 17
  let body = {
    if index > 0 { block(sticky: true, below: 0.6em, text(size: 16pt, weight: "bold", fill: ink, section.title)) }
    section-table(section.columns)
    for note in section.notes { block(above: 0.7em, text(size: 10pt, note)) }
  }
  if index > 0 and section.keep_together {
    block(above: 2em, layout(page => block(breakable: measure(body, width: page.width).height > page.height, body)))
  } else {
    block(breakable: index == 0 or not is-small, above: if index == 0 { 1em } else { 2em }, body)
  }
}
