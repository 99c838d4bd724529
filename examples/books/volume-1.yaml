# A large-print book for sale, with its cover. The first run saves its puzzles in the
# kept file, and later runs print the same ones. volume-2.yaml is its sequel.
version: 1
title: Evening Pictures
subtitle: Volume 1
author: The Puzzlepress project
copyright: |
  Copyright © 2026 The Puzzlepress project

  First edition
  You may photocopy these pages for your own use.
paper: 8.5x11in
stock: white
isbn: 979-8-12345-678-1 # a made-up number: use your own, or leave the line out
large_print: true
per_page: 1
hints: true
seed: 1
keep: volume-1.puzzles.yaml
front: [introduction.md]
back: [about.md]
cover:
  color: "#173a6b"
  blurb: |
    Sharpen a pencil and settle in. Each grid hides a picture, and the numbers at its edges tell you which squares to fill.

    There is one puzzle to a page, and you never have to guess.
sections:
  - {title: A gentle start, kind: nonogram, theme: any, size: 12-15, count: 50, difficulty: easy, look: solid}
  - {title: In your stride, kind: nonogram, theme: any, size: 16-18, count: 65, difficulty: medium}
  - {title: A longer evening, kind: nonogram, theme: any, size: 19-20, count: 35, difficulty: hard}
