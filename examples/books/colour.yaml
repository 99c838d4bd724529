# Colour nonograms. Each ink also has a symbol, so the book can be printed in grey.
version: 1
title: Nonograms in Colour
author: The Puzzlepress project
paper: 8x10in
stock: premium-color
seed: 12
hints: true
cover: {blurb: "Pictures in full colour, from the market to the zoo. Bring your pencils!"}
sections:
  - {title: First steps, kind: nonogram, count: 12, size: 10-12, theme: children, colors: 2, difficulty: easy}
  - {title: At the market, kind: nonogram, count: 12, size: 15, theme: food, colors: 3}
  - {title: In the garden, kind: nonogram, count: 8, size: 20, theme: plants, colors: 4}
  - {title: At the zoo, kind: nonogram, count: 12, size: 20, theme: animals, colors: 4}
