// Cards two abreast, with dashed lines to cut along.
#import "shared.typ": *
#let margin = 8mm
#let inset = 4mm
#show: handout.with(margin: margin)

#let card(player, width, height) = {
  let headings = data.words.headings
  let row-height = calc.min(9mm, (height - 25mm) / (player.rows.len() + 1))
  grid(
    columns: (1fr, 20mm), rows: (7mm, 13mm), align: (left + horizon, right + horizon),
    text(fill: faint, fitted(data.title + " · " + data.date, 9pt, width - 20mm, 6.5mm)),
    text(size: 9pt, fill: faint, data.words.number),
    fitted(player.name, 16pt, width - 21mm, 9.5mm, weight: "bold"),
    text(size: 24pt, weight: "bold", str(player.number)),
  )
  let shares = (1, 1, 1, 2, 1.1, 1.1).slice(0, headings.len())
  let widths = shares.map(share => width * share / shares.sum())
  grid(
    columns: widths, rows: (5mm, ..(row-height,) * (player.rows.len() + 1)),
    stroke: 0.4pt + luma(110), align: center + horizon,
    ..headings.zip(widths).map(((heading, width)) => fitted(heading, 9pt, width - 0.6mm, 4mm)),
    ..player.rows.map(row => range(headings.len()).map(index => {
      let value = row.at(index, default: none)
      let size = if type(value) == str { 8pt } else { 13pt }
      text(size: size, weight: if index == 1 { "bold" } else { "regular" }, shown(value))
    })).flatten(),
    grid.cell(colspan: 3, align: right + horizon, inset: (right: 2mm), strong(data.words.total)),
  )
}

#context for players in data.pages {
  pagebreak(weak: true)
  let (width, height) = (page.width / 2 - margin, (page.height - 2 * margin - 0.1mm) / data.rows)
  grid(
    columns: (width, width), rows: height, inset: inset,
    stroke: (thickness: 0.4pt, paint: luma(140), dash: "dashed"),
    ..players.map(player => card(player, width - 2 * inset, height - 2 * inset)),
  )
}
