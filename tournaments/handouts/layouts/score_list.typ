// One table's list a page. The deals share the height that is left, so a page never runs over.
#import "shared.typ": *
#let margin = 9mm
#show: handout.with(margin: margin)

#let thin = 0.35pt + luma(110)
#let thick = 1pt + black
#let heights = (top: 22mm, names: 14.5mm, headings: 4.5mm, line: 5.6mm, signatures: 10mm, legend: 9mm)

#let top-of(list, width) = grid(
  columns: (1fr, 30mm, 20mm), rows: heights.top, column-gutter: 2mm,
  {
    text(size: 20pt, weight: "bold", list.caption)
    h(4mm)
    text(size: 11pt, (data.game, list.remark, list.part).filter(part => part != "").join(" · "))
    v(3mm)
    fitted(occasion, 11pt, width - 54mm, 11mm)
  },
  ..if list.code != none {(
    align(right, pad(right: 1mm, text(size: 9pt, fill: faint, data.words.scan))),
    image(bytes(list.code), format: "svg", width: 19.5mm),
  )},
)

// Thick lines part the players' columns from each other and from the rest.
#let edges(before, each, seats) = range(seats + 1).map(seat => before + seat * each)

#let head(list, widths) = {
  let (before, each) = (list.before.len(), list.each.len())
  let tall = heights.names + heights.headings
  let turned(column, width) = grid.cell(rowspan: 2, align: center + bottom, inset: (bottom: 0.8mm), rotate(
    -90deg, reflow: true, align(left, fitted(column.heading, 7.5pt, tall - 1.4mm, width - 0.6mm)),
  ))
  let seat-width = widths.slice(before, before + each).sum()
  grid(
    columns: widths, rows: (heights.names, heights.headings), stroke: thin, align: center + horizon,
    ..edges(before, each, list.players.len()).map(x => grid.vline(x: x, stroke: thick)),
    ..list.before.zip(widths).map(pair => turned(..pair)),
    ..list.players.map(player => grid.cell(colspan: each, {
      if player.number != none {
        place(top + left, dx: 0.8mm, dy: 0.7mm, text(size: 7pt, fill: faint)[#data.words.number #player.number])
        pad(top: 2.5mm, fitted(player.name, 11pt, seat-width - 2.5mm, heights.names - 4mm, weight: "bold"))
      }
    })),
    ..list.after.map(column => turned(column, widths.last())),
    ..list.players.map(_ => list.each.zip(widths.slice(before)).map(
      ((column, width)) => fitted(column.heading, 8pt, width - 0.4mm, heights.headings - 0.6mm),
    )).flatten(),
  )
}

// Drawn rather than set as a grid, whose thousand empty cells would cost most of the time and memory.
#let deals(rows, widths, before, each, seats, height) = {
  let xs = widths.fold((0mm,), (xs, width) => xs + (xs.last() + width,))
  let (wide, tall) = (xs.last(), height * rows.len())
  let seat-edges = edges(before, each, seats).map(index => xs.at(index))
  let seat-width = seat-edges.at(1) - seat-edges.at(0)
  let round-starts = range(rows.len()).filter(y => y == 0 or rows.at(y).round != rows.at(y - 1).round)
  let ruled(stroke, xs, ys) = place(curve(
    stroke: stroke,
    ..xs.map(x => (curve.move((x, 0mm)), curve.line((x, tall)))).flatten(),
    ..ys.map(y => (curve.move((0mm, y * height)), curve.line((wide, y * height)))).flatten(),
  ))
  set text(size: calc.min(11pt, height * 0.8))
  block(width: wide, height: tall, {
    for (y, row) in rows.enumerate() {
      let middle = (y + 0.5) * height - tall / 2
      for seat in row.idle {
        place(dx: seat-edges.at(seat - 1), dy: y * height, rect(width: seat-width, height: height, fill: luma(226)))
      }
      place(left + horizon, dx: seat-edges.at(row.dealer - 1) + 0.5mm, dy: middle, text(size: 11pt, "•"))
      for (x, value) in (row.number, ..row.written).enumerate() {
        if value != none { place(center + horizon, dx: xs.at(x) + (widths.at(x) - wide) / 2, dy: middle, str(value)) }
      }
    }
    ruled(thin, xs, range(rows.len() + 1))
    ruled(thick, seat-edges, round-starts)
  })
}

#let lines-below(list) = list.bottom + if list.fees != none { (list.fees,) }

#let bottom-lines(list, widths) = {
  let (before, each, seats) = (list.before.len(), list.each.len(), list.players.len())
  let label-width = widths.slice(0, before).sum()
  let columns = (label-width, ..(widths.slice(before, before + each).sum(),) * seats)
  let label(words, weight) = grid.cell(align: right + horizon, inset: (right: 1.5mm), fitted(
    words, 10pt, label-width - 2mm, heights.line - 1mm, weight: weight,
  ))
  let last = list.bottom.len() - 1
  let lines = lines-below(list)
  grid(
    columns: columns, rows: (..(heights.line,) * lines.len(), heights.signatures),
    stroke: (x: thick, y: thin), align: center + horizon,
    ..(0, last, last + 1, lines.len(), lines.len() + 1).dedup().map(y => grid.hline(y: y, stroke: thick)),
    ..lines.enumerate().map(((index, line)) => {
      let weight = if index == last { "bold" } else { "regular" }
      (label(line.label, weight), ..line.figures.map(figure => text(size: 11pt, weight: weight, shown(figure))))
    }).flatten(),
    label(data.words.signatures, "regular"), ..([],) * seats,
  )
}

#let passed-box(passed, width, height) = grid(
  columns: width, rows: (heights.line, height - heights.line), align: center + horizon,
  grid.cell(stroke: thick, text(size: 9pt, shown(passed.count))),
  grid.cell(align: center + top, inset: (top: 1mm), rotate(
    -90deg, reflow: true, fitted(passed.label, 8pt, height - heights.line - 1mm, width - 0.6mm),
  )),
)

#context for list in data.pages {
  pagebreak(weak: true)
  let (width, seats) = (page.width - 2 * margin, list.players.len())
  let shares = (list.before + list.each * seats + list.after).map(column => column.width)
  // The first column holds the labels of the bottom lines too, where it stands alone.
  let first = if list.before.len() == 1 { 20mm } else { width * shares.first() / shares.sum() }
  let widths = (first, ..shares.slice(1).map(share => (width - first) * share / shares.slice(1).sum()))
  let below = if list.bottom == () { 0mm } else { heights.line * lines-below(list).len() + heights.signatures }
  let room = page.height - 2 * margin - heights.top - heights.names - heights.headings - below - heights.legend
  let legend = (data.words.dealer, ..if list.deals.any(row => row.idle != ()) { (data.words.idle,) }).join(" ")
  if list.fees != none { legend += " " + list.fees.rates }

  top-of(list, width)
  head(list, widths)
  if list.deals != () {
    let height = calc.min(11mm, (room - 0.1mm) / list.deals.len())
    deals(list.deals, widths, list.before.len(), list.each.len(), seats, height)
  }
  if list.bottom != () {
    let passed = if list.passed != none { passed-box(list.passed, widths.last(), below) }
    stack(dir: ltr, bottom-lines(list, widths), passed)
  }
  // For the desk's scanner. It is wide, so that a laptop's camera can tell the bars apart.
  let barcode-width = if list.barcode == none { 0mm } else { 66mm }
  grid(
    columns: (1fr, barcode-width), rows: heights.legend, align: bottom,
    text(fill: faint, fitted(legend, 8pt, width - barcode-width, heights.legend - 1mm)),
    if list.barcode != none { image(bytes(list.barcode), format: "svg", width: 100%, height: 7.5mm, fit: "stretch") },
  )
}
