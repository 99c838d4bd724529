version: 1
kind: nonogram
title: Teapot
rows:
  - [1]
  - [3]
  - [7]
  - []
  - [2, 7, 2]
  - [1, 10, 1]
  - [4, 6, 1]
  - [3, 7, 1]
  - [2, 7, 2]
  - [12]
  - [9]
  - [7]
  - [9]
columns:
  - [1]
  - [4]
  - [4]
  - [6, 1]
  - [1, 3, 4]
  - [1, 2, 6]
  - [2, 9]
  - [3, 9]
  - [2, 9]
  - [1, 9]
  - [1, 9]
  - [6, 1]
  - [2, 1]
  - [1, 2]
  - [4]
solution: |
  .......X.......
  ......XXX......
  ....XXXXXXX....
  ...............
  XX..XXXXXXX.XX.
  .X.XXXXXXXXXX.X
  .XXXX.XXXXXX..X
  .XXX.XXXXXXX..X
  ..XX.XXXXXXX.XX
  ..XXXXXXXXXXXX.
  ...XXXXXXXXX...
  ....XXXXXXX....
  ...XXXXXXXXX...
