# Puzzle 1
version: 1
kind: nonogram
title: Fir tree
picture: "small:fir-tree"
seed: 5236876149602773058
index: 1
difficulty: easy
score: 3.4
minutes: 0.2
section: "1. Mixed (count 2, settings bf126341)"
rows:
  - [1]
  - [3]
  - [3]
  - [5]
  - [1]
columns:
  - [1]
  - [3]
  - [5]
  - [3]
  - [1]
solution: |
  ..X..
  .XXX.
  .XXX.
  XXXXX
  ..X..
---
# Puzzle 2
version: 1
kind: knight
seed: 5236876149602773058
index: 1
difficulty: medium
score: 1.6
section: "1. Mixed (count 2, settings bf126341)"
closed: false
board: |
  .  12 .  6  25
  .  .  .  .  .
  .  .  1  .  .
  .  .  .  .  .
  .  14 9  .  19
solution: |
  23 12 17 6  25
  2  7  24 11 16
  13 22 1  18 5
  8  3  20 15 10
  21 14 9  4  19
---
# Puzzle 3
version: 1
kind: nonogram
title: House
picture: "sha256:bebf759e79a640dd"
seed: 2967198776093847296
index: 1
difficulty: easy
score: 3.1
minutes: 0.32
section: "2. Drawn (count 0, settings 9dca3a39)"
rows:
  - [2]
  - [4]
  - [6]
  - [2, 2]
  - [2, 2]
  - [6]
columns:
  - [4]
  - [5]
  - [3, 1]
  - [3, 1]
  - [5]
  - [4]
solution: |
  ..XX..
  .XXXX.
  XXXXXX
  XX..XX
  XX..XX
  XXXXXX
---
# Puzzle 4
version: 1
kind: nonogram
title: Ada
seed: 8087744466268010479
index: 1
difficulty: easy
score: 3.4
minutes: 1.12
section: "3. Named (count 0, settings 4ea69cdf)"
rows:
  - [4, 5, 4]
  - [2, 2, 2, 2, 2, 2]
  - [2, 2, 2, 2, 2, 2]
  - [6, 2, 2, 6]
  - [2, 2, 2, 2, 2, 2]
  - [2, 2, 2, 2, 2, 2]
  - [2, 2, 5, 2, 2]
columns:
  - [6]
  - [7]
  - [1, 1]
  - [1, 1]
  - [7]
  - [6]
  - []
  - [7]
  - [7]
  - [1, 1]
  - [1, 1]
  - [7]
  - [5]
  - []
  - [6]
  - [7]
  - [1, 1]
  - [1, 1]
  - [7]
  - [6]
solution: |
  .XXXX..XXXXX...XXXX.
  XX..XX.XX..XX.XX..XX
  XX..XX.XX..XX.XX..XX
  XXXXXX.XX..XX.XXXXXX
  XX..XX.XX..XX.XX..XX
  XX..XX.XX..XX.XX..XX
  XX..XX.XXXXX..XX..XX
---
# Puzzle 5
version: 1
kind: nonogram
title: House
seed: 6511709880924946508
index: 1
difficulty: easy
score: 3.4
minutes: 0.18
section: "4. Tiled (count 0, settings 02811a0a)"
rows:
  - [1]
  - [2]
  - [2]
  - [2]
  - [3]
columns:
  - []
  - []
  - [3]
  - [4]
  - [2, 1]
solution: |
  ....X
  ...XX
  ..XX.
  ..XX.
  ..XXX
---
# Puzzle 6
version: 1
kind: nonogram
title: House
seed: 6511709880924946508
index: 2
difficulty: easy
score: 2
minutes: 0.11
section: "4. Tiled (count 0, settings 02811a0a)"
rows:
  - []
  - [1]
  - [2]
  - [2]
  - [2]
columns:
  - [4]
  - [3]
  - []
  - []
  - []
solution: |
  .....
  X....
  XX...
  XX...
  XX...
