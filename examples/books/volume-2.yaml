# The sequel. Make volume-1.yaml first: this book repeats none of its pictures, at any size.
version: 1
title: Evening Pictures
subtitle: Volume 2
author: The Puzzlepress project
copyright: |
  Copyright © 2026 The Puzzlepress project

  First edition
  You may photocopy these pages for your own use.
paper: 8.5x11in
stock: white
isbn: 979-8-12345-679-8 # a made-up number: use your own, or leave the line out
large_print: true
per_page: 1
hints: true
seed: 2
keep: volume-2.puzzles.yaml
avoid: [volume-1.puzzles.yaml]
front: [introduction.md]
back: [about.md]
cover:
  color: "#7a1f3d"
  blurb: |
    A hundred and fifty new pictures, none of them in the first volume. The numbers at the edges of each grid tell you which squares to fill.

    There is one puzzle to a page, and you never have to guess.
sections:
  - {title: A gentle start, kind: nonogram, theme: any, size: 12-15, count: 50, difficulty: easy, look: solid}
  - {title: In your stride, kind: nonogram, theme: any, size: 16-18, count: 65, difficulty: medium}
  - {title: A longer evening, kind: nonogram, theme: any, size: 19-20, count: 35, difficulty: hard}
