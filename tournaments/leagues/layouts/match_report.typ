// One match on one page, with a line for each captain to sign on.
#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#14452f")

#set document(title: data.title, date: none)
#set text(font: ("Source Sans Pro", "Noto Sans CJK JP"), lang: data.language, size: 11pt, number-width: "tabular")
#set page(paper: data.paper, margin: 14mm, footer: text(size: 9pt, fill: luma(85), data.made))

#let count = data.headings.len()
#let team-rows(team) = (
  table.hline(stroke: 1pt + ink),
  table.cell(colspan: count, fill: luma(232), align: left, strong(team.name)),
  // A blank line keeps the height to write in.
  ..team.rows.slice(0, -2).flatten().map(cell => if cell == "" { hide[0] } else { cell }),
  ..team.rows.slice(-2).flatten().map(strong),
)

#let whole = {
  grid(
    columns: (1fr, auto), column-gutter: 6mm, align: horizon,
    text(size: 18pt, weight: "bold", fill: ink, data.title),
    if data.logo != () { image(bytes(data.logo), width: 30mm, height: 14mm, fit: "contain") },
  )
  block[#data.club · #data.date #h(1fr) #strong(data.status)]
  for note in data.notes { block(above: 0.6em, note) }
  table(
    columns: (1fr, ..(auto,) * (count - 1)),
    align: (left, ..(right,) * (count - 1)),
    inset: (x: 0.6em, y: 0.35em),
    stroke: 0.4pt + luma(170),
    table.header(..data.headings.map(text.with(size: 0.85em, weight: "semibold", fill: ink))),
    ..data.teams.map(team-rows).flatten(),
  )
  block(text(weight: "semibold", fill: ink, data.signatures))
  grid(
    columns: (1fr,) * if data.teams.len() > 4 { 3 } else { 2 }, column-gutter: 10mm,
    ..data.teams.map(team => pad(top: 11mm, block(
      width: 100%, stroke: (top: 0.6pt), inset: (top: 0.4em), text(size: 0.85em, team.name),
    ))),
  )
}

// With many substitutes or series it is laid out wider, and shrunk to the page.
#layout(page => {
  let needed = measure(block(width: page.width, whole)).height
  let factor = calc.min(1, (page.height - 2pt) / needed, 11 / count)
  place(scale(factor * 100%, origin: top + left, reflow: true, block(width: page.width / factor, whole)))
})
