# What the scenarios have and the kitchen hasn't. An object in neither list is known by its name alone.

# Their names for things, and ours. The kitchen has one bin for all waste.
names:
  pick-up: user
  landfill: trash can
  recycling: trash can
  compost: trash can
  portable induction cooktop: cooktop
  dirty sponge with food residue: dirty sponge
  bottled: bottled water

# As under `objects` in the domain file.
objects:
  sprite: [soda, drink, can, sugary]
  bottled water: [drink, bottle]
  bottled unsweetened tea: [drink, bottle, caffeinated]
  kettle chips: [snack, bag, chip, salty]
  orange: [snack, fruit]

places: [microwave, cooktop]
