title: Kept
language: en-GB
words: words.txt
large_print: true
footer: Small print
isbn: 979-8-12345-678-1
stock: cream
keep: kept.yaml
avoid: [earlier.yaml]
front: [front.md]
back: [front.md]
cover: {blurb: To find., color: "#204060", puzzles: [1]}
colophon: false
sections:
  - {title: Mixed, kind: mixed, theme: small, size: 5-6, count: 2, per_page: 1, timeout: 1m}
  - {title: Drawn, image: house.pbm, size: 6, look: solid, crop: "0,0,6,6", background: white, density: 0.6}
  - {title: Named, names: names.txt}
  - {title: Tiled, image: house.pbm, mural: 2x1, size: 5}
