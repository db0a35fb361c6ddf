# What the planner knows about work in a kitchen. The places come from the room file, by way of
# the tracker, so the keys for a tabletop's geometry are empty here.
version: 1

workspace: [-1.3, 4.7, -2.2, 2.2]
locations: {}
tolerance: 0.3
directions: {}
extremes: {}

# What the detector can name, each with the other words by which the model's steps may ask for it.
objects:
  coke: [soda, cola, drink, can, caffeinated, sugary, red]
  pepsi: [soda, cola, drink, can, caffeinated, sugary, blue]
  7up: [soda, drink, can, sugary, green]
  lime soda: [drink, can, green]
  orange soda: [drink, can, sugary]
  grapefruit soda: [drink, can]
  redbull: [energy, drink, can, caffeinated, sugary]
  tea: [drink, bottle, caffeinated]
  water bottle: [drink]
  jalapeno chips: [snack, bag, chip, salty, spicy]
  multigrain chips: [snack, bag, chip, salty]
  rice chips: [snack, bag, chip, salty]
  energy bar: [snack, chocolate]
  apple: [snack, fruit]
  sponge: []

# For a word that no object has, as in "the fizzy drink", the model says which objects fit. This is
# how sure it must be, from 0.5 to 1; the higher, the more often the robot asks instead.
certainty: 0.5

# Other words that a model may use in its steps. They are never applied to the instruction.
synonyms:
  thing: object
  item: object
  location: place
  me: user
  my hand: user
  person: user
  operator: user
  trash can: trash can
  trash: trash can
  garbage: trash can
  bin: trash can
  recycling: trash can
  recycling bin: trash can
  compost: trash can
  compost bin: trash can
  landfill: trash can
  landfill bin: trash can
  trash bin: trash can
  garbage can: trash can
  near counter: close counter
  upper: top
  lower: bottom
  beverage: drink
  soft drink: soda
  pop: soda
  food: snack
  caffeine: caffeinated
  caffeine free: non caffeinated
  decaffeinated: non caffeinated
  sugar: sugary
  sugar free: non sugary
  with no: without
  has no: without
  kind: object
  type: object
  crisp: chip
  packet: bag
  coca cola: coke
  7 up: 7up
  red bull: redbull
  jalapeño: jalapeno

goal_prompt: |
  You restate a person's request as steps for a kitchen robot. Reply in JSON, with as few steps as you can.
  Copy the person's words for objects and places, with every number, "or" and exception. A request may be put as a question.
  If they name only a need, bring one of: a drink, water, a caffeinated drink, a snack, fruit, a sponge.
  "put" includes finding and picking up. Use "pick" only if the object is to go nowhere and to nobody.
  The robot can only put, pick, go, open and close. For all other requests, reply with "cannot".

# The model leans most on the last examples.
goal_examples:
  - said: Take the tea from the table to the far counter
    steps: [{put: the tea from the table, to: the far counter}]
  - said: Toast some bread
    steps: [{cannot: toast}]
  - said: Where did you see the tea?
    steps: [{cannot: answer questions}]
  - said: Get hold of the rice chips
    steps: [{pick: the rice chips}]
  - said: Head for the trash can, then shut the bottom drawer
    steps: [{go: the trash can}, {close: the bottom drawer}]
  - said: My desk is all sticky, help me wipe it
    steps: [{put: a sponge, to: me}]
  - said: Pull out the bottom drawer
    steps: [{open: the bottom drawer}]
  - said: Get rid of the pepsi on the close counter
    steps: [{put: the pepsi on the close counter, to: the trash can}]
  - said: |
      Fetch me a mango
      Robot: I don't know any mango. What should I do instead?
      Human: an apple then
    steps: [{put: an apple, to: me}]
  - said: Let the apple go
    steps: [{put: the apple, to: down}]
  - said: How would you look for the sponge?
    steps: [{go: the sponge}]
  - said: Have a look at each place in turn
    steps: [{go: all places}]
  - said: Clear everything off the close counter and bin it
    steps: [{put: everything from the close counter, to: the trash can}]
  - said: I can't have sugar, so what can you get me to drink?
    steps: [{put: a drink without sugar, to: me}]
  - said: Hold up a red can
    steps: [{pick: a red can}]
  - said: Hand me that bottle
    steps: [{put: that bottle, to: me}]
  - said: Set the sponge down beside the soda
    steps: [{put: the sponge, to: beside the soda}]
  - said: It has gone stale, so get rid of it
    steps: [{put: the stale thing, to: the trash can}]
  - said: |
      Leave the drink on the counter
      Robot: There is more than one counter. Which do you mean?
      Human: the far counter
      Robot: I see more than one drink: redbull, tea. Which do you mean?
      Human: the tea
    steps: [{put: the tea, to: the far counter}]
  - said: |
      Get me a 7up
      Human: wait, make that a tea
    steps: [{put: a tea, to: me}]
  - said: Grab two drinks and store them in the bottom drawer
    steps: [{put: two drinks, to: the bottom drawer}]
  - said: I'm so sleepy, what have you got?
    steps: [{put: a caffeinated drink, to: me}]
  - said: Cook me some pasta
    steps: [{cannot: cook}]
  - said: Apporte-moi une éponge
    steps: [{put: a sponge, to: me}]
  - said: Leave a coke or a tea on the close counter
    steps: [{put: a coke or a tea, to: the close counter}]
  - said: Track down the grapefruit soda
    steps: [{go: the grapefruit soda}]
  - said: Phew, that was a long climb. I'm parched
    steps: [{put: water, to: me}]
  - said: Get the apple out of the bottom drawer and put it on the far counter
    steps: [{put: the apple from the bottom drawer, to: the far counter}]
  - said: Pick up the pepsi from the close counter
    steps: [{pick: the pepsi from the close counter}]
  - said: Stock the table with two different sodas
    steps: [{put: two different sodas, to: the table}]
  - said: Is there anything on the far counter?
    steps: [{cannot: answer questions}]
  - said: Oops, there's jam all over my keyboard. Do you have something for that?
    steps: [{put: a sponge, to: me}]
  - said: I'd like a snack, anything but the apple
    steps: [{put: a snack except the apple, to: me}]
  - said: Sweep the floor
    steps: [{cannot: sweep}]
  - said: How would you set the rice chips down?
    steps: [{put: the rice chips, to: down}]
  - said: Lift either the sponge or the 7up
    steps: [{pick: the sponge or the 7up}]
  - said: How would you carry the energy bar to the close counter and then return to me?
    steps: [{put: the energy bar, to: the close counter}, {go: me}]
  - said: Bring den Tee zum Tisch
    steps: [{put: the tea, to: the table}]
  - said: My stomach is rumbling
    steps: [{put: a snack, to: me}]
  - said: Find an energy bar
    steps: [{go: an energy bar}]
  - said: Salt is bad for me. Fetch me a snack
    steps: [{put: a snack that isn't salty, to: me}]
  - said: Grab a can that is green
    steps: [{pick: a green can}]
  - said: Place the energy bar on the table
    steps: [{put: the energy bar, to: the table}]
  - said: Put a 7up next to the water bottle
    steps: [{put: a 7up, to: next to the water bottle}]
  - said: Drive to the close counter, pick up a 7up and bring it over
    steps: [{put: a 7up from the close counter, to: me}]
  - said: Slice the apple
    steps: [{cannot: slice}]
  - said: I want something to wipe my shoes with
    steps: [{put: a sponge, to: me}]
  - said: Give me an apple or some rice chips
    steps: [{put: an apple or some rice chips, to: me}]
  - said: Grab me the energy bar from the table
    steps: [{put: the energy bar from the table, to: me}]
  - said: Would you pick up a bottle without caffeine?
    steps: [{pick: a bottle without caffeine}]
  - said: Where has the pepsi got to? Go and search for it
    steps: [{go: the pepsi}]
  - said: Dump either a coke or an apple
    steps: [{put: a coke or an apple, to: the trash can}]
  - said: Pick up the sponge from the table
    steps: [{pick: the sponge from the table}]
  - said: Pick up the coke and toss it
    steps: [{put: the coke, to: the trash can}]
  - said: The dog left mud everywhere. Have you got anything for it?
    steps: [{put: a sponge, to: me}]
  - said: Move the rice chips to the far counter
    steps: [{put: the rice chips, to: the far counter}]
  - said: How would you put the lime soda on the far counter?
    steps: [{put: the lime soda, to: the far counter}]
  - said: Pick up something sugary
    steps: [{pick: something sugary}]
  - said: How would you raise the 7up?
    steps: [{pick: the 7up}]
  - said: Bring me something spicy
    steps: [{put: something spicy, to: me}]
  - said: Could you bring me an orange soda?
    steps: [{put: an orange soda, to: me}]
  - said: How would you pick up a grapefruit soda and shift it to the table?
    steps: [{put: a grapefruit soda, to: the table}]
  - said: Pick up the water bottle
    steps: [{pick: the water bottle}]
  - said: Move a redbull to the close counter
    steps: [{put: a redbull, to: the close counter}]

action_prompt: |
  You run a kitchen robot. Choose the option that best serves the person. Reply in JSON.

action_examples:
  - monologue: |
      Human: Get me some chips, nothing hot
      Objects: at table: jalapeno chips, rice chips
    options: [pick up the jalapeno chips, pick up the rice chips]
    action: pick up the rice chips

# For the modes in which the model chooses among all feasible actions, such as `saycan`.
monologue_prompt: |
  You run a kitchen robot that holds one object at a time. Reply in JSON with the next action, or with "done" once the person's request is fulfilled. Try again what has failed.

monologue_examples:
  - |
    Human: Store the tea in the bottom drawer
    Action: go to the bottom drawer
    Success: yes
    Action: open the bottom drawer
    Success: yes
    Action: find the tea
    Success: yes
    Action: pick up the tea
    Success: yes
    Action: go to the bottom drawer
    Success: yes
    Action: put the tea in the bottom drawer
    Success: yes
    Action: done
  - |
    Human: Get hold of some fruit
    Action: find the apple
    Success: yes
    Action: pick up the apple
    Success: no
    Action: pick up the apple
    Success: yes
    Action: done
  - |
    Human: I'm thirsty
    Action: find the water bottle
    Success: yes
    Action: pick up the water bottle
    Success: yes
    Action: bring the water bottle to the user
    Success: yes
    Action: done
