# A first puzzle book: small grids, large cells, and a hint for every puzzle.
version: 1
title: My First Picture Puzzles
subtitle: Animals, treats and a hopping knight
author: The Puzzlepress project
paper: 8.5x11in
per_page: 2
seed: 8
hints: true
cover:
  color: "#ffd23f"
  blurb: Count the squares, shade them in, and see who appears! For puzzlers of seven and up.
sections:
  - {title: Warming up, kind: nonogram, count: 16, size: 10, theme: "animals,food,plants", difficulty: easy, look: solid}
  - {title: Animals, kind: nonogram, count: 18, size: 15, theme: animals, difficulty: easy}
  - {title: Good things to eat, kind: nonogram, count: 6, size: 15, theme: food, difficulty: easy}
  - {title: The hopping knight, kind: knight, count: 12, size: 5, difficulty: easy}
