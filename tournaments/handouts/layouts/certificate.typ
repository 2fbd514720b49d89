// One certificate a page, in a double frame with the four suits.
#import "shared.typ": *
#show: handout.with(margin: 14mm)
#let red = rgb("#a5221a")
#let suits = text(font: "Noto Sans CJK JP", size: 24pt, (text(fill: ink, "♣"), text(fill: ink, "♠"), text(fill: red, "♥"), text(fill: red, "♦")).join(h(6mm)))
#let emblem = if data.logo == () { suits } else { image(bytes(data.logo), width: 80mm, height: 32mm, fit: "contain") }

#context for winner in data.pages {
  pagebreak(weak: true)
  rect(width: 100%, height: 100%, stroke: 3pt + ink, inset: 2.5mm, rect(width: 100%, height: 100%, stroke: 0.8pt + ink, inset: 14mm, {
    let width = 140mm
    set align(center)
    v(1fr)
    block(emblem)
    v(if data.logo == () { 12mm } else { 8mm })
    text(fill: ink, fitted(data.words.heading, 54pt, width, 20mm, weight: "light"))
    if data.words.status != "" { v(8mm); text(fill: red, fitted(data.words.status, 20pt, width, 10mm, weight: "bold")) }
    v(1.4fr)
    fitted(winner.name, 36pt, width, 28mm, weight: "bold")
    v(6mm)
    if winner.detail != "" { fitted(winner.detail, 16pt, width, 14mm) }
    v(1fr)
    text(fill: ink, fitted(winner.place, 40pt, width, 16mm, weight: "semibold"))
    v(7mm)
    fitted((data.words.ranking, winner.score).filter(part => part != "").join(" · "), 18pt, width, 14mm)
    if data.words.own != "" { v(7mm); fitted(data.words.own, 16pt, width, 16mm) }
    v(1fr)
    fitted(data.title, 24pt, width, 20mm, weight: "semibold")
    v(6mm)
    fitted(data.club + " · " + data.date, 14pt, width, 12mm)
    if data.wording != "" { v(4mm); text(fill: faint, fitted(data.wording, 12pt, width, 9mm)) }
    v(2fr)
    line(length: 75mm, stroke: 0.6pt)
    v(2.5mm)
    text(fill: faint, fitted(data.words.signature, 11pt, width, 9mm))
  }))
}
