# The simulators' fruit, bottles, cans and packets, and plates. tabletop.yaml explains the keys.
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
  tea: {looks_like: brown bottle of tea}
  coke: {looks_like: red can of Coke}
  pepsi: {looks_like: blue can of Pepsi}
  7up: {looks_like: dark green can of 7up}
  redbull: {looks_like: blue and silver can of Red Bull}
  lime soda: {looks_like: light green can of lime soda}
  orange soda: {looks_like: orange can of orange soda}
  grapefruit soda: {looks_like: pink can of grapefruit soda}
  jalapeno chips: {looks_like: green bag of jalapeno chips}
  multigrain chips: {looks_like: blue bag of multigrain chips}
  rice chips: {looks_like: white bag of rice chips}
  energy bar: {}
  sponge: {}

others: [ball, box, cup, book, tool, phone, stone, stick, cloth, hand, machine part]
