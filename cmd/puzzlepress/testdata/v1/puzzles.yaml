version: 1
kind: nonogram
rows: [[2], [1]]
columns: [[2], [1]]
---
version: 1
kind: nonogram
solution: |
  X.
  .X
---
version: 1
kind: nonogram
solution: |
  X..X
  XX..
  ..X.
  ..X.
---
version: 1
kind: nonogram
colors: {r: "#cc0000", b: "#0000cc"}
rows: [[1r, 2b]]
columns: [[1r], [1b], [1b]]
solution: |
  brr
---
version: 1
kind: knight
board: |
  1 . . .
  12 . . .
  . . . .
---
version: 1
kind: knight
board: |
  1 . . .
  . . 2 .
  2 . . .
