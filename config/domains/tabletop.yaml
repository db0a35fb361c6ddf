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
  Keep the objects that the person named, and never invent one. Write one step for each thing asked.
  Locations: top left corner, top side, top right corner, left side, middle, right side, bottom left corner, bottom side, bottom right corner.
  The robot can only put, stack and swap. It cannot make, change, break, clean or fetch things. For such requests and all others, reply with "cannot".

goal_examples:
  - said: Pick up the brown block and place it on the cyan block
    steps: [{put: brown block, to: cyan block}]
  - said: Could you move every cube to the lower right corner, please?
    steps: [{put: all blocks, to: bottom right corner}]
  - said: make a tower out of the blocks
    steps: [{stack: all blocks, order: any, to: anywhere}]
  - said: Sort the blocks into the bowls of the same color.
    steps: [{put: all blocks, to: matching bowl}]
  - said: No block should end up in a bowl of its own color, but put them all in bowls
    steps: [{put: all blocks, to: mismatched bowl}]
  - said: Drop the lemon into the pink bowl
    steps: [{put: lemon, to: pink bowl}]
  - said: wash the bowls
    steps: [{cannot: wash the bowls}]
  - said: Give each block a corner of its own
    steps: [{put: all blocks, to: different corners}]
  - said: Cook me some pasta
    steps: [{cannot: cook pasta}]
  - said: The gray and the orange cube both go in the purple bowl
    steps: [{put: "gray block, orange block", to: purple bowl}]
  - said: pile up the blocks in the center of the table
    steps: [{stack: all blocks, order: any, to: middle}]
  - said: Leave the pink one where it is and put the other blocks in the cyan bowl
    steps: [{put: all blocks except pink block, to: cyan bowl}]
  - said: First put the yellow block in the gray bowl, then move the purple block to the left side
    steps: [{put: yellow block, to: gray bowl}, {put: purple block, to: left side}]
  - said: Dye the gray block pink
    steps: [{cannot: dye a block}]
  - said: exchange the orange block and the green block
    steps: [{swap: orange block, other: green block}]
  - said: "Build a tower: cyan at the bottom, then pink, and brown on top"
    steps: [{stack: "cyan block, pink block, brown block", order: bottom to top, to: anywhere}]
  - said: put two of the blocks in a bowl
    steps: [{put: two blocks, to: any bowl}]
  - said: Every cube belongs in the dish that has the same colour as it
    steps: [{put: all blocks, to: matching bowl}]
  - said: Take the purple block out of the bowl
    steps: [{put: purple block, to: table}]
  - said: Set the block closest to the brown bowl to the right of the yellow block
    steps: [{put: block nearest brown bowl, to: right of yellow block}]
  - said: Stack the gray block on top of the pink one
    steps: [{stack: gray block, order: any, to: pink block}]
  - said: Tell me a joke
    steps: [{cannot: tell a joke}]
  - said: put teh blok that is furthest left in the ornage bowl
    steps: [{put: leftmost block, to: orange bowl}]
  - said: Make me a sandwich
    steps: [{cannot: make a sandwich}]
  - said: Move the cyan block to the top side and stack the rest on the right side
    steps: [{put: cyan block, to: top side}, {stack: other blocks, order: any, to: right side}]
  - said: Put the blocks in bowls with different colors than the blocks
    steps: [{put: all blocks, to: mismatched bowl}]
  - said: Move the cube under the green cube next to the pink bowl
    steps: [{put: block under green block, to: next to pink bowl}]
  - said: Cut the orange block in half
    steps: [{cannot: cut a block}]
  - said: Stack all blocks but the brown one
    steps: [{stack: all blocks except brown block, order: any, to: anywhere}]
  - said: empty the yellow bowl into the brown bowl
    steps: [{put: all blocks in yellow bowl, to: brown bowl}]
  - said: Stack the blocks so that the orange one is on top
    steps: [{stack: "orange block, other blocks", order: top to bottom, to: anywhere}]
  - said: Move a block to the top right corner
    steps: [{put: any block, to: top right corner}]
  - said: take the tower apart
    steps: [{put: all blocks, to: table}]
  - said: Flip the cyan bowl over
    steps: [{cannot: flip a bowl}]
  - said: Move the rightmost block to the middle
    steps: [{put: rightmost block, to: middle}]
  - said: Move the purple bowl to the upper left corner and put the gray block in it
    steps: [{put: purple bowl, to: top left corner}, {put: gray block, to: purple bowl}]
  - said: |
      put the block on the bottom side
      Robot: I see more than one block: pink block, cyan block. Which do you mean?
      Human: the cyan one
    steps: [{put: cyan block, to: bottom side}]
  - said: |
      Put the brown block in the white bowl
      Robot: I can't see any white bowl; I see brown block, gray bowl. What should I do instead?
      Human: never mind
    steps: []
  - said: |
      Put the spoon in the orange bowl
      Robot: I can't see any spoon; I see pink block, orange bowl. What should I do instead?
      Human: use the pink block then
    steps: [{put: pink block, to: orange bowl}]
  - said: |
      put all the blocks in the cyan bowl
      Human: actually, I want them in the purple one
    steps: [{put: all blocks, to: purple bowl}]
  - said: Place a block in the gray bowl
    steps: [{put: any block, to: gray bowl}]
  - said: Place the block in the bowl
    steps: [{put: block, to: bowl}]
  - said: Colour the pink block yellow
    steps: [{cannot: colour a block}]
  - said: How many bowls are there?
    steps: [{cannot: answer questions}]
  - said: Stack the cyan block on the orange block
    steps: [{stack: cyan block, order: any, to: orange block}]
  - said: Place all of the blocks in different bowls
    steps: [{put: all blocks, to: different bowls}]
  - said: Pair up the blocks and the bowls by color
    steps: [{put: all blocks, to: matching bowl}]
  - said: Move the blocks to separate corners
    steps: [{put: all blocks, to: different corners}]
  - said: Stack every block on the bottom left corner
    steps: [{stack: all blocks, order: any, to: bottom left corner}]
  - said: Put each block into its matching bowl
    steps: [{put: all blocks, to: matching bowl}]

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
