# The kitchen's fifteen objects. tabletop.yaml explains the keys.
version: 1

kinds:
  apple: {}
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
