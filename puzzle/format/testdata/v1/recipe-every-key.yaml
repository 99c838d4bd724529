version: 1
title: Żółw & <Friends>
subtitle: Puzzles for a rainy day
author: The Puzzle Club
copyright: © 2026 The Puzzle Club
paper: 8.5x11in
font: fonts/book.ttf
seed: 18446744073709551615
hints: true
per_page: 2
sections:
  - title: Animals
    kind: nonogram
    count: 12
    size: 20x15
    difficulty: medium
    theme: animals
    colors: 4
    repair: givens
    seed: 010
  - {title: Shapes, kind: nonogram, size: 15, density: 0.45}
  - {title: Photos, kind: nonogram, image: photos}
  - {title: Words, kind: nonogram, text: Hello}
  - title: Knights
    kind: knight
    board: cross.txt
    closed: true
    minimal: true
    symmetric: true
    message: Look before you leap
  - title: One file
    files: cat.non
  - title: Several files
    files: [tours, more/a.txt]
    closed: true
