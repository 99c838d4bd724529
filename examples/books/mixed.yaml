# Both kinds of puzzle, from the library, from pictures and from files.
version: 1
title: Pictures and Paths
author: The Puzzlepress project
paper: 8.5x11in
seed: 2026
hints: true
cover: true
sections:
  - title: A taste of each
    files: [../puzzles]
  - title: Two drawings
    kind: nonogram
    image: ../pictures
    size: 20
  - {title: Gentle pictures, kind: nonogram, count: 16, size: 15, theme: any, difficulty: easy}
  - {title: Knight's tours, kind: knight, count: 12, size: 8, difficulty: medium, symmetric: true}
  - {title: A saying, kind: knight, message: "A knight never takes a straight road", difficulty: medium}
  - {title: Larger pictures, kind: nonogram, count: 14, size: 25, theme: any, difficulty: medium}
  - {title: Round the pond, kind: knight, count: 6, board: ../ring-board.txt, closed: true, difficulty: hard}
  - {title: Hard pictures, kind: nonogram, count: 6, size: 25, theme: any, difficulty: hard}
