// A card for each table, two abreast, with the players in seat order.
#import "shared.typ": *
#let margin = 12mm
#let gap = 5mm
#show: handout.with(margin: margin)

#let card(table, width, line) = block(stroke: 0.8pt + ink, radius: 2mm, clip: true, grid(
  columns: (9mm, width - 9mm), rows: (1.25 * line, ..(line,) * data.seats), align: (center + horizon, left + horizon),
  grid.cell(colspan: 2, fill: luma(232), align: left + horizon, inset: (left: 3mm), text(size: 18pt, weight: "bold", table.title)),
  ..table.players.enumerate(start: 1).map(((seat, name)) => (
    text(size: 12pt, fill: faint, str(seat)), fitted(name, 16pt, width - 11mm, line - 1.5mm),
  )).flatten(),
))

#context for tables in data.pages {
  pagebreak(weak: true)
  let width = page.width - 2 * margin
  let height = (page.height - 2 * margin - wall-heading-height - 0.1mm) / data.rows
  wall-heading(width)
  grid(
    columns: (1fr, 1fr), rows: height, column-gutter: gap,
    ..tables.map(table => card(table, (width - gap) / 2, (height - gap) / (data.seats + 1.25))),
  )
}
