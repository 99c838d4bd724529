version: 1
kind: nonogram
title: A flag
description: "It flies: left to right"
author: The Puzzle Club
copyright: "© 2026 The Puzzle Club"
license: CC0-1.0
source: Club newsletter
id: "007"
seed: 18446744073709551615
index: 3
difficulty: easy
rows:
  - [2, 1]
  - []
  - [3]
columns:
  - [1]
  - [1, 1]
  - [1]
  - [1, 1]
solution: |
  XX.X
  ....
  .XXX
givens: |
  X???
  ????
  .???
---
version: 1
kind: nonogram
colors: {r: "#cc0000", b: "#0000cc"}
background: "#fffff0"
rows:
  - [1r, 2b]
columns:
  - [1r]
  - [1b]
  - [1b]
solution: |
  rbb
---
version: 1
kind: knight
closed: true
board: |
  1 . .
  . x 2
  . . .
solution: |
  1 4 7
  6 x 2
  3 8 5
letters: |
  K G S
  T x N
  I ! H
