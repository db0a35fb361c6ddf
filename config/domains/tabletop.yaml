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
  far left corner: top left corner
  far right corner: top right corner
  near left corner: bottom left corner
  near right corner: bottom right corner
  tabletop: table
  work surface: table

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

# The two of these that are worded most like the instruction are shown after those above. They
# are read anew each time, so a wording can be taught here without the long first reading. Their
# colours are no object's: a colour then counts for no likeness, and one that is copied moves nothing.
more_goal_examples:
  # One move, or all of them
  - said: Get the white block into the teal bowl for me
    steps: [{put: the white block, to: the teal bowl}]
  - said: gold cube -> silver bowl
    steps: [{put: the gold cube, to: the silver bowl}]
  - said: The black one goes in the bowl, thanks
    steps: [{put: the black block, to: the bowl}]
  - said: Would you mind dropping the teal block in the bowl?
    steps: [{put: the teal block, to: the bowl}]
  - said: I want the gold block sitting on the white one
    steps: [{put: the gold block, to: the white block}]
  - said: Bring the silver block to the middle of the table
    steps: [{put: the silver block, to: the middle}]
  - said: Lift the white block off the tower
    steps: [{put: the white block, to: the table}]
  - said: Remove the teal block from its bowl
    steps: [{put: the teal block, to: the table}]
  - said: Get everything out of the gold bowl
    steps: [{put: everything in the gold bowl, to: the table}]
  - said: Empty the bowls
    steps: [{put: the blocks in the bowls, to: the table}]
  - said: "Tidy up: all the blocks belong in the silver bowl"
    steps: [{put: all the blocks, to: the silver bowl}]
  - said: Gather up your cubes along the back edge
    steps: [{put: the cubes, to: the back edge}]
  - said: One block in each corner, please
    steps: [{put: the blocks, to: different corners}]
  - said: Scatter the cubes so that every corner gets one
    steps: [{put: the cubes, to: different corners}]
  - said: No two blocks should share a bowl
    steps: [{put: the blocks, to: different bowls}]
  - said: Each block goes home to the bowl of its own colour
    steps: [{put: each block, to: matching bowls}]
  - said: sort them by color
    steps: [{put: the blocks, to: matching bowls}]
  - said: Drop each of the cubes in their matching bowls
    steps: [{put: the cubes, to: their matching bowls}]
  - said: Unstack the blocks
    steps: [{put: the blocks in the stack, to: the table}]
  - said: Sorry to bother you, but could the gold block maybe go in the white bowl?
    steps: [{put: the gold block, to: the white bowl}]
  - said: Transfer the teal block to the black bowl
    steps: [{put: the teal block, to: the black bowl}]
  - said: Let every block have a corner to itself
    steps: [{put: every block, to: different corners}]
  - said: Get the block out of the silver bowl and drop it on the left side
    steps: [{put: the block in the silver bowl, to: the left side}]
  - said: Move the teal bowl to the middle
    steps: [{put: the teal bowl, to: the middle}]
  # Subsets
  - said: everything into the white bowl except teal and gold
    steps: [{put: everything except the teal and gold blocks, to: the white bowl}]
  - said: All the silvers go in the black bowl. The rest stays put.
    steps: [{put: all the silver blocks, to: the black bowl}]
  - said: Pick any three cubes and drop them in the teal bowl, I don't care which
    steps: [{put: any three cubes, to: the teal bowl}]
  - said: Just one block in the white bowl, whichever you like
    steps: [{put: one block, to: the white bowl}]
  - said: I need two of the gold blocks in the silver bowl
    steps: [{put: two gold blocks, to: the silver bowl}]
  - said: All five teal blocks go to the left side
    steps: [{put: all five teal blocks, to: the left side}]
  - said: Could you move both white blocks to the black bowl?
    steps: [{put: both white blocks, to: the black bowl}]
  - said: Only the silver ones go in the gold bowl
    steps: [{put: the silver blocks, to: the gold bowl}]
  - said: Whites in the teal bowl, golds in the black one
    steps: [{put: the white blocks, to: the teal bowl}, {put: the gold blocks, to: the black bowl}]
  - said: Leave the gold and the white cube alone, the rest go in the teal bowl
    steps: [{put: the cubes except the gold and white cubes, to: the teal bowl}]
  - said: Keep the teal blocks where they are and move everything else to the silver bowl
    steps: [{put: everything except the teal blocks, to: the silver bowl}]
  - said: Everything but the black block into the white bowl
    steps: [{put: everything but the black block, to: the white bowl}]
  - said: All the cubes in the gold bowl, but not the silver one
    steps: [{put: all the cubes except the silver one, to: the gold bowl}]
  - said: The white block stays. All the others go to the middle
    steps: [{put: all the blocks except the white block, to: the middle}]
  - said: Match the blocks to their bowls, but leave out the teal one
    steps: [{put: the blocks except the teal one, to: matching bowls}]
  - said: Anything that's neither gold nor black can go in the white bowl
    steps: [{put: anything that's neither gold nor black, to: the white bowl}]
  - said: Any cubes that aren't in a bowl yet should go in the teal bowl
    steps: [{put: the cubes that aren't in a bowl, to: the teal bowl}]
  - said: Whatever is still loose on the table goes in the gold bowl
    steps: [{put: the blocks on the table, to: the gold bowl}]
  - said: Put the white, teal and black blocks in the silver bowl, and no others
    steps: [{put: "the white, teal and black blocks", to: the silver bowl}]
  - said: Don't move the gold one, but stack the rest
    steps: [{stack: the blocks except the gold one, order: any, to: anywhere}]
  - said: One gold and one teal block in the white bowl
    steps: [{put: one gold block and one teal block, to: the white bowl}]
  - said: The block that has no bowl of its color goes to the middle
    steps: [{put: the block without a matching bowl, to: the middle}]
  # By position
  - said: Put the white block nearest the teal bowl on the gold block
    steps: [{put: the white block nearest the teal bowl, to: the gold block}]
  - said: Whichever cube is closest to the black bowl, drop it in there
    steps: [{put: the cube closest to the black bowl, to: the black bowl}]
  - said: Find the block farthest from the gold bowl and put it in the white bowl
    steps: [{put: the block farthest from the gold bowl, to: the white bowl}]
  - said: third cube from the right, into the silver bowl
    steps: [{put: the third cube from the right, to: the silver bowl}]
  - said: The block on the far left goes on the one on the far right
    steps: [{put: the leftmost block, to: the rightmost block}]
  - said: Grab the rightmost teal block and set it in the gold bowl
    steps: [{put: the rightmost teal block, to: the gold bowl}]
  - said: The two blocks furthest to the left belong in the white bowl
    steps: [{put: the two leftmost blocks, to: the white bowl}]
  - said: Take the top block off the tower and put it in the bowl
    steps: [{put: the top block, to: the bowl}]
  - said: I need the one at the bottom of the stack in the teal bowl
    steps: [{put: the bottom block, to: the teal bowl}]
  - said: The block underneath the white one should go to the top left corner
    steps: [{put: the block underneath the white one, to: the top left corner}]
  - said: What's on top of the gold block goes in the bowl
    steps: [{put: the block on top of the gold block, to: the bowl}]
  - said: Move whatever is in the silver bowl over to the black bowl
    steps: [{put: everything in the silver bowl, to: the black bowl}]
  - said: That block in the corner, put it in the empty bowl
    steps: [{put: the block in the corner, to: the empty bowl}]
  - said: The cube between the white and teal ones goes in the gold bowl
    steps: [{put: the cube between the white and teal cubes, to: the gold bowl}]
  - said: Take the block just left of the black one and put it in the bowl on the right
    steps: [{put: the block left of the black block, to: the bowl on the right}]
  - said: Put the teal block in the bowl nearest to it
    steps: [{put: the teal block, to: the nearest bowl}]
  - said: Drop the white block in the bowl that has the gold block in it
    steps: [{put: the white block, to: the bowl with the gold block}]
  - said: The block closest to me goes in the silver bowl
    steps: [{put: the frontmost block, to: the silver bowl}]
  - said: The white block that's furthest to the right, could you put that in the gold bowl?
    steps: [{put: the rightmost white block, to: the gold bowl}]
  - said: There's a block lying beneath the teal one. It should be placed in the bowl
    steps: [{put: the block beneath the teal one, to: the bowl}]
  # Places relative to an object
  - said: Set the white block down in front of the teal one
    steps: [{put: the white block, to: in front of the teal block}]
  - said: Park the gold cube behind the bowl
    steps: [{put: the gold cube, to: behind the bowl}]
  - said: black block just to the left of the silver bowl
    steps: [{put: the black block, to: left of the silver bowl}]
  - said: I'd like the teal one on the right-hand side of the white bowl
    steps: [{put: the teal block, to: right of the white bowl}]
  - said: In front of the gold bowl is where the silver block should be
    steps: [{put: the silver block, to: in front of the gold bowl}]
  - said: To the left of the teal block, put the black one
    steps: [{put: the black block, to: left of the teal block}]
  - said: Take the white cube out of its bowl and leave it behind the black bowl
    steps: [{put: the white cube, to: behind the black bowl}]
  - said: Take the gold block off the stack and set it beside the teal block
    steps: [{put: the gold block, to: beside the teal block}]
  - said: Move the silver and the teal block over by the gold bowl
    steps: [{put: the silver and teal blocks, to: next to the gold bowl}]
  - said: Put the black block near the white bowl, not in it
    steps: [{put: the black block, to: near the white bowl}]
  - said: The teal block should sit halfway between the two bowls
    steps: [{put: the teal block, to: between the two bowls}]
  - said: Can the white one go in between the gold and the black one?
    steps: [{put: the white block, to: between the gold block and the black block}]
  - said: The gold block wants to be next to the silver block
    steps: [{put: the gold block, to: next to the silver block}]
  - said: White to the left of the teal bowl and black to its right
    steps: [{put: the white block, to: left of the teal bowl}, {put: the black block, to: right of the teal bowl}]
  - said: Put the silver block on the far side of the gold bowl
    steps: [{put: the silver block, to: behind the gold bowl}]
  # Stacks
  - said: "A tower please, from the bottom up: white, gold, teal, black"
    steps: [{stack: "white, gold, teal, black", order: bottom to top, to: anywhere}]
  - said: Restack them so that it goes teal, silver, gold, starting from the bottom
    steps: [{stack: "teal, silver, gold", order: bottom to top, to: anywhere}]
  - said: Going down from the top it should read black, white, teal
    steps: [{stack: "black, white, teal", order: top to bottom, to: anywhere}]
  - said: In the bottom right corner, stack gold, then white, then silver
    steps: [{stack: "gold, white, silver", order: bottom to top, to: the bottom right corner}]
  - said: Start with teal, put black on that and finish with gold, all in the middle of the table
    steps: [{stack: "teal, black, gold", order: bottom to top, to: the middle}]
  - said: Use the silver block as the base, then white, and teal last
    steps: [{stack: "silver, white, teal", order: bottom to top, to: anywhere}]
  - said: white on gold on black
    steps: [{stack: "white, gold, black", order: top to bottom, to: anywhere}]
  - said: Gold on teal, and silver on top of gold
    steps: [{put: the gold block, to: the teal block}, {put: the silver block, to: the gold block}]
  - said: Black on top, silver in the middle, white on the bottom
    steps: [{stack: "black, silver, white", order: top to bottom, to: anywhere}]
  - said: Make a stack on the left side with gold at the bottom, teal in the middle and white on top
    steps: [{stack: "gold, teal, white", order: bottom to top, to: the left side}]
  - said: Pile up all of the blocks, with the white one lowest
    steps: [{stack: all of the blocks, order: white at the bottom, to: anywhere}]
  - said: Stack the teal, gold and black blocks, in any order
    steps: [{stack: "the teal, gold and black blocks", order: any, to: anywhere}]
  - said: Make one tower of all the silver blocks
    steps: [{stack: all the silver blocks, order: any, to: anywhere}]
  - said: Stack the white blocks and top it off with the gold one
    steps: [{stack: the white blocks and the gold block, order: gold on top, to: anywhere}]
  - said: Add the teal block to the top of the tower
    steps: [{put: the teal block, to: top of the tower}]
  - said: Put black and then gold on the existing stack
    steps: [{put: the black block, to: top of the stack}, {put: the gold block, to: the black block}]
  - said: Turn the tower upside down
    steps: [{stack: the blocks in the tower, order: reversed, to: anywhere}]
  - said: Build the stack again in reverse order, in the middle
    steps: [{stack: the blocks in the stack, order: reversed, to: the middle}]
  - said: The silver block should be underneath the teal one
    steps: [{put: the teal block, to: the silver block}]
  - said: Sandwich the white block between gold below and black above
    steps: [{stack: "gold, white, black", order: bottom to top, to: anywhere}]
  - said: Make a really big tower with all the blocks!
    steps: [{stack: all the blocks, order: any, to: anywhere}]
  - said: A little stack of two, white underneath and black over it
    steps: [{put: the black block, to: the white block}]
  - said: Rest the teal block upon the gold
    steps: [{put: the teal block, to: the gold block}]
  # Swaps
  - said: Switch the white and teal blocks
    steps: [{swap: the white block, other: the teal block}]
  - said: swap gold w/ black
    steps: [{swap: the gold block, other: the black block}]
  - said: The silver and the gold cube are the wrong way round, swap them back
    steps: [{swap: the silver cube, other: the gold cube}]
  - said: I mixed up the teal block and the white block. Each belongs in the other's place
    steps: [{swap: the teal block, other: the white block}]
  - said: Put the black block where the gold one is, and the gold block where the black one was
    steps: [{swap: the black block, other: the gold block}]
  - said: White takes teal's spot and teal takes white's
    steps: [{swap: the white block, other: the teal block}]
  - said: Kindly exchange the contents of the silver and black bowls
    steps: [{swap: the contents of the silver bowl, other: the contents of the black bowl}]
  - said: What's in the gold bowl goes in the teal bowl, and vice versa
    steps: [{swap: everything in the gold bowl, other: everything in the teal bowl}]
  - said: Have the leftmost and the rightmost block change places
    steps: [{swap: the leftmost block, other: the rightmost block}]
  - said: Trade the block in the white bowl for the one in the corner
    steps: [{swap: the block in the white bowl, other: the block in the corner}]
  - said: Swap the top block of the tower with the silver one
    steps: [{swap: the top block, other: the silver block}]
  - said: Swap the two gold blocks
    steps: [{swap: the two gold blocks, other: each other}]
  - said: The teal and black blocks should be in each other's bowls
    steps: [{swap: the teal block, other: the black block}]
  - said: Swap the positions of the white block and the gold block nearest the teal bowl
    steps: [{swap: the white block, other: the gold block nearest the teal bowl}]
  # Several clauses
  - said: Put the white block on the teal one, and all the others in the gold bowl
    steps: [{put: the white block, to: the teal block}, {put: all the others, to: the gold bowl}]
  - said: Stack the gold block on the black one, then move the silver block to the middle
    steps: [{put: the gold block, to: the black block}, {put: the silver block, to: the middle}]
  - said: Teal in the white bowl, black in the top right corner, and leave the rest as they are
    steps: [{put: the teal block, to: the white bowl}, {put: the black block, to: the top right corner}]
  - said: First take the silver block off the stack, and after that put the gold one in the bowl
    steps: [{put: the silver block, to: the table}, {put: the gold block, to: the bowl}]
  - said: Switch white and black, then drop the teal one in the bowl
    steps: [{swap: the white block, other: the black block}, {put: the teal block, to: the bowl}]
  - said: Move the gold block to the left side, then swap the silver and teal ones
    steps: [{put: the gold block, to: the left side}, {swap: the silver block, other: the teal block}]
  - said: Before you put the white block in the black bowl, move the teal block to the middle
    steps: [{put: the teal block, to: the middle}, {put: the white block, to: the black bowl}]
  - said: Put the gold cube on the right side, but first get the silver cube into the teal bowl
    steps: [{put: the silver cube, to: the teal bowl}, {put: the gold cube, to: the right side}]
  - said: Once the black block is in the white bowl, put the teal one next to that bowl
    steps: [{put: the black block, to: the white bowl}, {put: the teal block, to: next to the white bowl}]
  - said: Empty the gold bowl into the silver one, then put the white block in the gold bowl
    steps: [{put: everything in the gold bowl, to: the silver bowl}, {put: the white block, to: the gold bowl}]
  - said: "Three things: teal to the middle, gold on top of it, black into the white bowl"
    steps: [{put: the teal block, to: the middle}, {put: the gold block, to: the teal block}, {put: the black block, to: the white bowl}]
  - said: White and gold go in the teal bowl; silver and black go in the other one
    steps: [{put: the white and gold blocks, to: the teal bowl}, {put: the silver and black blocks, to: the other bowl}]
  - said: Stack the teal blocks, and put the white ones in the black bowl
    steps: [{stack: the teal blocks, order: any, to: anywhere}, {put: the white blocks, to: the black bowl}]
  - said: Put each block in its matching bowl, and the leftover one in the middle
    steps: [{put: each block, to: its matching bowl}, {put: the block without a matching bowl, to: the middle}]
  - said: Put white in the gold bowl and then put teal in the middle
    steps: [{put: the white block, to: the gold bowl}, {put: the teal block, to: the middle}]
  - said: Black in the bowl, oh and put the silver one on the white one too
    steps: [{put: the black block, to: the bowl}, {put: the silver block, to: the white block}]
  - said: Put the gold block in the teal bowl, and the white one where the gold was
    steps: [{put: the gold block, to: the teal bowl}, {put: the white block, to: where the gold block was}]
  - said: Put the teal block in the white bowl, no wait, in the black bowl
    steps: [{put: the teal block, to: the black bowl}]
  # What can't be done, or is left to be asked
  - said: Put the gold block in the teal bowl and then give the table a polish
    steps: [{put: the gold block, to: the teal bowl}, {cannot: polish}]
  - said: Stack the blocks and sing me a song
    steps: [{stack: the blocks, order: any, to: anywhere}, {cannot: sing}]
  - said: Fetch me a glass of water
    steps: [{cannot: fetch a drink}]
  - said: Cut the white block in half
    steps: [{cannot: cut}]
  - said: Toss the teal block out of the window
    steps: [{cannot: throw}]
  - said: Arrange the cubes in a circle
    steps: [{cannot: make a circle}]
  - said: Spin the black block by 45 degrees
    steps: [{cannot: rotate}]
  - said: The lightest block goes in the gold bowl
    steps: [{put: the lightest block, to: the gold bowl}]
  - said: Put the apple in the silver bowl
    steps: [{put: the apple, to: the silver bowl}]
  - said: Put that one over there
    steps: [{put: that one, to: there}]
  - said: Move the white block
    steps: [{put: the white block, to: anywhere}]
  - said: Put the gold block in the other bowl
    steps: [{put: the gold block, to: the other bowl}]
