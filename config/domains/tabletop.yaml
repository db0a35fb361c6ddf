# What the planner knows about work on a tabletop. Metres, in the `table` frame: the origin is the
# middle of the surface, x points to the top side and y to the left side.
version: 1

workspace: [-0.3, 0.3, -0.3, 0.3]  # x from, x to, y from, y to

locations:
  top left corner: [0.25, 0.25]
  top side: [0.25, 0.0]
  top right corner: [0.25, -0.25]
  left side: [0.0, 0.25]
  middle: [0.0, 0.0]
  right side: [0.0, -0.25]
  bottom left corner: [-0.25, 0.25]
  bottom side: [-0.25, 0.0]
  bottom right corner: [-0.25, -0.25]

# How near counts as "at" a location: the paper's 4 cm, less room for the camera's error.
tolerance: 0.036

# Places relative to an object, as the camera sees them.
directions:
  left of: [0, 1]
  right of: [0, -1]
  behind: [1, 0]
  in front of: [-1, 0]

# Words that pick the object farthest in some direction. Without "most", each names a side.
extremes:
  leftmost: [0, 1]
  rightmost: [0, -1]
  backmost: [1, 0]
  frontmost: [-1, 0]
  topmost: [1, 0]
  bottommost: [-1, 0]

# Other words that a model may use in its steps. They are never applied to the instruction.
synonyms:
  thing: object
  item: object
  cube: block
  brick: block
  dish: bowl
  dishes: bowls
  grey: gray
  violet: purple
  center: middle
  centre: middle
  upper: top
  lower: bottom
  uppermost: topmost
  rear: back
  rearmost: backmost
  edge: side
  back side: top side
  back edge: top side
  back left: top left
  back right: top right
  front side: bottom side
  front edge: bottom side
  front left: bottom left
  front right: bottom right
  back of the table: top side
  front of the table: bottom side
  tabletop: table

goal_prompt: |
  You restate a person's request as steps for a robot that moves objects on a table. Reply in JSON.
  Copy the person's own words for objects and places, with every number and exception. Never invent one.
  The robot can only put, stack and swap. For all other requests, reply with "cannot".

# The steps copy the person's words, which a small model does more surely than it translates them.
# It leans most on the last examples.
goal_examples:
  - said: Pick up the brown block and place it on the cyan block
    steps: [{put: the brown block, to: the cyan block}]
  - said: Place the block in the bowl
    steps: [{put: the block, to: the bowl}]
  - said: make a tower out of the blocks
    steps: [{stack: the blocks, order: any, to: anywhere}]
  - said: Sort the blocks into the bowls of the same color.
    steps: [{put: the blocks, to: matching bowls}]
  - said: wash the bowls
    steps: [{cannot: wash}]
  - said: Give each block a corner of its own
    steps: [{put: each block, to: different corners}]
  - said: |
      put the block on the bottom side
      Robot: I see more than one block: pink block, cyan block. Which do you mean?
      Human: the cyan one
    steps: [{put: the cyan block, to: the bottom side}]
  - said: |
      Put the lemon in the bowl
      Robot: I can't see any lemon. What should I do instead?
      Human: never mind
    steps: []
  - said: |
      Put the spoon in the orange bowl
      Robot: I can't see any spoon; I see pink block. What should I do instead?
      Human: use the pink block then
    steps: [{put: the pink block, to: the orange bowl}]
  - said: |
      put all the blocks in the cyan bowl
      Human: actually, I want them in the purple one
    steps: [{put: all the blocks, to: the purple bowl}]
  - said: The gray and orange cubes both go in the purple bowl
    steps: [{put: the gray and orange cubes, to: the purple bowl}]
  - said: Leave the pink one where it is and put the other blocks in the cyan bowl
    steps: [{put: the blocks except the pink one, to: the cyan bowl}]
  - said: Dye the gray block pink
    steps: [{cannot: dye}]
  - said: exchange the orange block and the green block
    steps: [{swap: the orange block, other: the green block}]
  - said: "Build a tower: cyan at the bottom, then pink, and brown on top"
    steps: [{stack: "cyan, pink, brown", order: cyan at the bottom, to: anywhere}]
  - said: Take the purple block out of the bowl
    steps: [{put: the purple block, to: the table}]
  - said: Set the block closest to the brown bowl to the right of the yellow block
    steps: [{put: the block closest to the brown bowl, to: right of the yellow block}]
  - said: Tell me a joke
    steps: [{cannot: tell a joke}]
  - said: put teh two rihgtmost bloks in a bwol
    steps: [{put: the two rightmost blocks, to: a bowl}]
  - said: Move the cyan block to the top side and stack the rest on the right side
    steps: [{put: the cyan block, to: the top side}, {stack: the rest, order: any, to: the right side}]
  - said: Put the blocks in bowls with different colors than the blocks
    steps: [{put: the blocks, to: mismatched bowls}]
  - said: There's a cube under the green cube. Move it next to the pink bowl
    steps: [{put: the cube under the green cube, to: next to the pink bowl}]
  - said: Line the blocks up in a row
    steps: [{cannot: make a row}]
  - said: Apart from the brown one, pile up the blocks in the center
    steps: [{stack: the blocks except the brown one, order: any, to: the center}]
  - said: empty the yellow bowl into the brown bowl
    steps: [{put: everything in the yellow bowl, to: the brown bowl}]
  - said: Stack the blocks so that the orange one is on top
    steps: [{stack: the blocks, order: orange on top, to: anywhere}]
  - said: take the tower apart
    steps: [{put: the blocks in the tower, to: the table}]
  - said: I'd like the pink block between the gray bowl and the cyan block, thanks
    steps: [{put: the pink block, to: between the gray bowl and the cyan block}]
  - said: Put the purple block in the gray bowl, then put the brown one on top of it
    steps: [{put: the purple block, to: the gray bowl}, {put: the brown block, to: the purple block}]
  - said: If there is a pink block, put it in a bowl, otherwise stack them
    steps: [{cannot: follow a condition}]
  - said: "From top to bottom, stack gray, purple, orange"
    steps: [{stack: "gray, purple, orange", order: top to bottom, to: anywhere}]
  - said: Drop the biggest lemon into each bowl
    steps: [{put: the biggest lemon, to: each bowl}]
  - said: Put the gray block where the leftmost block is, and the other way round
    steps: [{swap: the gray block, other: the leftmost block}]
  - said: Move every block that isn't purple to the left side
    steps: [{put: every block that isn't purple, to: the left side}]
  - said: Don't touch the gray block
    steps: []
  - said: "Make a stack in the top left corner: first pink, then gray, then cyan"
    steps: [{stack: "pink, gray, cyan", order: pink first, to: the top left corner}]
  - said: pink in the cyan bowl, gray behind it, the others in the middle
    steps: [{put: the pink block, to: the cyan bowl}, {put: the gray block, to: behind the cyan bowl}, {put: the others, to: the middle}]
  - said: How many bowls are there?
    steps: [{cannot: answer questions}]
  - said: Stack the cyan block on the orange block
    steps: [{put: the cyan block, to: the orange block}]
  - said: Push the brown block 5 cm forward
    steps: [{cannot: push by a distance}]
  - said: I need a tower that has brown on top, orange below it and purple at the bottom
    steps: [{stack: "brown, orange, purple", order: brown on top, to: anywhere}]
  - said: Swap the gray and pink blocks, and after that move a block to the top right corner
    steps: [{swap: the gray block, other: the pink block}, {put: a block, to: the top right corner}]
  - said: Stack the pink and cyan blocks with the cyan one at the bottom
    steps: [{stack: the pink and cyan blocks, order: cyan at the bottom, to: anywhere}]
  - said: Flip the cyan bowl over
    steps: [{cannot: flip}]
  - said: Stack every block on the bottom left corner
    steps: [{stack: every block, order: any, to: the bottom left corner}]
  - said: Could you put all of the blocks on the bottom right corner, please?
    steps: [{put: all of the blocks, to: the bottom right corner}]
  - said: Hand me the orange block
    steps: [{cannot: hand over}]
  - said: Stack all of the cubes on the left side
    steps: [{stack: all of the cubes, order: any, to: the left side}]
  - said: Place all the blocks on the top side
    steps: [{put: all the blocks, to: the top side}]
  - said: Let the pink cube and the gray cube trade places
    steps: [{swap: the pink cube, other: the gray cube}]
  - said: Put the pink and gray blocks in the cyan bowl, and stack the other two
    steps: [{put: the pink and gray blocks, to: the cyan bowl}, {stack: the other two, order: any, to: anywhere}]
  - said: The cube on the left should be close to the brown bowl
    steps: [{put: the cube on the left, to: close to the brown bowl}]
  - said: Put the cubes in mismatched bowls
    steps: [{put: the cubes, to: mismatched bowls}]
  - said: Skip the gray block and put the rest in different bowls
    steps: [{put: the blocks except the gray block, to: different bowls}]
  - said: Move the pink cube onto the gray cube
    steps: [{put: the pink cube, to: the gray cube}]
  - said: Put all the cubes on the top right corner
    steps: [{put: all the cubes, to: the top right corner}]
  - said: Put the blocks into their matching dishes
    steps: [{put: the blocks, to: their matching dishes}]

action_prompt: |
  You run a robot. Read what has happened so far, and choose the option that best brings the goal closer. Reply in JSON.

action_examples:
  - monologue: |
      Human: Put the blocks in the gray bowl
      Action: move the pink block to the gray bowl
      Success: no, the pink block is 9 cm from the gray bowl
      Objects: pink block, cyan block, gray bowl
      Scene: to do: pink block in gray bowl; cyan block in gray bowl
    options: [move the cyan block to the gray bowl, move the pink block to the gray bowl]
    action: move the pink block to the gray bowl

# For the paper's modes, in which the model chooses among all actions. The examples are of its four
# seen tasks, and each mode leaves out the lines of the feedback that it doesn't have.
monologue_prompt: |
  You run a robot that moves one object at a time. Reply in JSON with the next action, or with "done" once the person's request is fulfilled. Try again what has failed.
  Locations: top left corner, top side, top right corner, left side, middle, right side, bottom left corner, bottom side, bottom right corner.

monologue_examples:
  - |
    Human: Move all the blocks to the bottom right corner
    Objects: brown block, cyan bowl, green block
    Scene: to do: brown block at bottom right corner; green block at bottom right corner
    Action: move the brown block to the bottom right corner
    Success: yes
    Scene: done: brown block at bottom right corner. to do: green block at bottom right corner
    Action: move the green block to the bottom right corner
    Success: yes
    Scene: done: brown block at bottom right corner; green block at bottom right corner
    Action: done
  - |
    Human: Pick up the pink block and put it on the orange bowl
    Objects: orange block, pink block, orange bowl
    Scene: to do: pink block in orange bowl
    Action: move the pink block to the orange bowl
    Success: no
    Scene: to do: pink block in orange bowl
    Action: move the pink block to the orange bowl
    Success: yes
    Scene: done: pink block in orange bowl
    Action: done
  - |
    Human: Stack the blocks
    Objects: gray block, red bowl, yellow block, purple block, blue block
    Scene: to do: gray block, yellow block, purple block, blue block in one stack
    Action: move the yellow block to the gray block
    Success: yes
    Scene: to do: gray block, yellow block, purple block, blue block in one stack
    Action: move the purple block to the yellow block
    Success: no
    Scene: to do: gray block, yellow block, purple block, blue block in one stack
    Action: move the purple block to the yellow block
    Success: yes
    Scene: to do: gray block, yellow block, purple block, blue block in one stack
    Action: move the blue block to the purple block
    Success: yes
    Scene: done: gray block, yellow block, purple block, blue block in one stack
    Action: done
  - |
    Human: Put the blocks in the blue bowl
    Objects: red block, blue bowl, cyan block, yellow bowl, orange block
    Scene: to do: red block in blue bowl; cyan block in blue bowl; orange block in blue bowl
    Action: move the red block to the blue bowl
    Success: yes
    Scene: done: red block in blue bowl. to do: cyan block in blue bowl; orange block in blue bowl
    Action: move the cyan block to the blue bowl
    Success: yes
    Scene: done: red block in blue bowl; cyan block in blue bowl. to do: orange block in blue bowl
    Action: move the orange block to the blue bowl
    Success: yes
    Scene: done: red block in blue bowl; cyan block in blue bowl; orange block in blue bowl
    Action: done
