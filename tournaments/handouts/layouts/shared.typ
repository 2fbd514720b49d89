// What all handouts have in common.
#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#14452f")
#let faint = luma(80)

#let handout(margin: 10mm, body) = {
  set document(title: data.title)
  set text(font: ("Source Sans Pro", "Noto Sans CJK JP"), lang: data.language, number-width: "tabular")
  set page(paper: data.paper, margin: margin)
  set block(spacing: 0pt)
  body
}

// str() gives a number its proper minus sign.
#let shown(value) = if value == none { [] } else { str(value) }

// The words in the largest type that fits the room. A word is broken only where shrinking is not enough.
// Call it inside one context for all pages: words that recur are then measured once.
#let fitted(words, size, width, height, weight: "regular") = {
  let written(body, size) = block(width: width, {
    set par(leading: 0.45em)
    text(size: size, weight: weight, body)
  })
  let low-enough(body, size) = measure(written(body, size)).height <= height
  let narrow-enough(size) = words.split(regex("[\\s\\-\\p{Han}\\p{Hiragana}\\p{Katakana}]")).all(
    word => measure(text(size: size, weight: weight, word + "-")).width <= width
  )
  let whole = (1, 0.9, 0.8, 0.7).find(share => narrow-enough(size * share) and low-enough(words, size * share))
  if whole != none { return written(words, size * whole) }
  let broken = words.clusters().map(letter => if letter == " " { letter } else { box(letter) }).join()
  let share = (0.8, 0.7, 0.6, 0.5, 0.42).find(share => low-enough(broken, size * share))
  written(broken, size * if share == none { 0.35 } else { share })
}

#let occasion = (data.title, data.club, data.date, data.online).filter(part => part != "").join(" · ")

// The top of each page that hangs on a wall.
#let wall-heading-height = 22mm
#let wall-heading(width) = block(width: width, height: wall-heading-height, {
  let coded = data.online_code != ""
  let width = if coded { width - 24mm } else { width }
  if coded { place(top + right, image(bytes(data.online_code), format: "svg", width: 18mm)) }
  text(fill: ink, fitted(data.caption, 26pt, width, 9mm, weight: "bold"))
  v(3.5mm)
  fitted(occasion, 13pt, width, 8mm)
})
