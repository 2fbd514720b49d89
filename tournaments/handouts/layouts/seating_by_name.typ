// Names in two columns, each close to its table, so that the eye keeps the line.
#import "shared.typ": *
#let margin = 12mm
#let gap = 6mm
#show: handout.with(margin: margin)

#let column(rows, width, line) = {
  let widths = (9mm, width - 36mm, 15mm, 12mm)
  grid(
    columns: widths, rows: (line,) * (rows.len() + 1),
    align: (x, _) => horizon + if x == 1 { left } else { center },
    stroke: (_, y) => if y == 0 { (bottom: 1pt + ink) },
    fill: (_, y) => if y > 0 and calc.even(y) { luma(236) },
    ..data.headings.zip(widths).map(((heading, width)) => text(fill: ink, fitted(heading, 10pt, width, 4mm, weight: "semibold"))),
    ..rows.map(((number, name, table, seat)) => (
      text(size: 9pt, fill: faint, str(number)),
      fitted(name, 15pt, widths.at(1), line - 1.5mm),
      text(size: if type(table) == str { 9pt } else { 18pt }, weight: "bold", str(table)),
      text(size: 13pt, shown(seat)),
    )).flatten(),
  )
}

#context for columns in data.pages {
  pagebreak(weak: true)
  let width = page.width - 2 * margin
  let line = (page.height - 2 * margin - wall-heading-height - 0.1mm) / (data.rows + 1)
  wall-heading(width)
  grid(columns: (1fr,) * columns.len(), column-gutter: gap, ..columns.map(rows => column(rows, (width - gap) / 2, line)))
}
