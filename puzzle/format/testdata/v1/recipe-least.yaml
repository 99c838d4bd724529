title: 1001
sections:
  - theme: food
