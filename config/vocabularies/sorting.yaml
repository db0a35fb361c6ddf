# What lies on the table in `bench sorting`. Nothing here says which of these are fruits.
version: 1

kinds:
  plate:
    container: true
    size: [0.24, 0.24, 0.018]
    variants: [blue, red, green, orange, yellow, purple, pink, cyan, brown, gray]
  apple: {}
  banana: {}
  strawberry: {}
  ketchup bottle: {}
  mustard bottle: {}
  water bottle: {}

others: [box, cup, book, tool, phone, cloth, hand, machine part]
