version: 1
kind: nonogram
title: Sailing boat
colors: {r: "#d62f2f", "y": "#f5c518", k: "#4a3222", b: "#2c7fd6"}
rows:
  - [1k, 2r]
  - [1k]
  - [1y, 1k, 1r]
  - [2y, 1k, 2r]
  - [3y, 1k, 3r]
  - [4y, 1k, 4r]
  - [5y, 1k, 5r]
  - [1k]
  - [12k]
  - [10k]
  - [2b, 8k, 2b]
  - [12b]
columns:
  - [1y, 1k, 2b]
  - [2y, 2k, 2b]
  - [3y, 3k, 1b]
  - [4y, 3k, 1b]
  - [5y, 3k, 1b]
  - [11k, 1b]
  - [1r, 3k, 1b]
  - [1r, 5r, 3k, 1b]
  - [4r, 3k, 1b]
  - [3r, 3k, 1b]
  - [2r, 2k, 2b]
  - [1r, 1k, 2b]
solution: |
  .....krr....
  .....k......
  ....yk.r....
  ...yyk.rr...
  ..yyyk.rrr..
  .yyyyk.rrrr.
  yyyyyk.rrrrr
  .....k......
  kkkkkkkkkkkk
  .kkkkkkkkkk.
  bbkkkkkkkkbb
  bbbbbbbbbbbb
