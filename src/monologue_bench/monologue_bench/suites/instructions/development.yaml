# Instructions to tune on, with `--data`; suite.yaml is for measuring. A language model wrote and
# labelled them, and the goal prompt's examples follow their forms.
version: 1

scenes:
  pairs:
    red bowl: [0.13, 0.15]
    green bowl: [0.13, -0.15]
    blue bowl: [-0.13, -0.14]
    red block: [-0.11, 0.18]
    green block: [-0.19, 0.04]
    blue block: [0.12, 0.0]
    yellow block: [0.0, -0.12]
  row:
    gray bowl: [0.12, 0.13]
    orange bowl: [0.12, -0.13]
    cyan block: [-0.12, 0.0]
    brown block: [-0.12, -0.22]
    purple block: [-0.12, 0.22]
    pink block: [-0.12, -0.11]
    orange block: [-0.12, 0.11]
  tower:
    pink bowl: [0.12, -0.13]
    blue block: [0.10, 0.12]
    yellow block: blue block
    red block: yellow block
    green block: [-0.12, 0.13]
    purple block: [-0.12, -0.12]
  filled:
    yellow bowl: [0.12, 0.14]
    purple bowl: [0.12, -0.14]
    cyan bowl: [-0.13, -0.14]
    red block: yellow bowl
    blue block: yellow bowl
    green block: purple bowl
    orange block: [-0.12, 0.12]
    gray block: [-0.25, 0.25]
  twins:
    brown bowl: [0.15, -0.15]
    yellow bowl: [0.15, 0.16]
    red block 1: [-0.14, -0.03]
    red block 2: [-0.13, 0.20]
    red block 3: [-0.02, -0.17]
    blue block 1: [0.12, 0.0]
    blue block 2: [-0.19, -0.16]
    green block: [-0.03, 0.09]

kinds:
  plain:
    - say: Red block into the blue bowl, please.
      scene: pairs
      end: [red block in blue bowl]
    - say: could you pop the yellow cube in the green bowl for me? thanks
      scene: pairs
      end: [yellow block in green bowl]
    - say: put teh green block on teh blue one
      scene: pairs
      end: [green block on blue block]
    - say: I'd like the pink block in the top right corner.
      scene: row
      end: [pink block at top right corner]
    - say: The brown one belongs in the grey bowl.
      scene: row
      end: [brown block in gray bowl]
    - say: Hi robot! When you get a moment, would you mind moving the blue block to the centre of the table?
      scene: pairs
      end: [blue block at middle]
    - say: get that green block out of its bowl
      scene: filled
      end: [green block on table]
    - say: chuck all the blocks into the orange bowl
      scene: row
      end: [purple block + orange block + cyan block + pink block + brown block in orange bowl]
    - say: grab the green blok and drop it in the pink bowl
      scene: tower
      end: [green block in pink bowl]
    - say: Spread the blocks out, one per corner.
      scene: pairs
      end:
        - red block + green block + blue block + yellow block apart
          at top left corner or top right corner or bottom left corner or bottom right corner
    - say: MOVE ORANGE BLOCK TO CYAN BOWL
      scene: filled
      end: [orange block in cyan bowl]
    - say: um, so the purple block, can you set that down on the right side of the table
      scene: row
      end: [purple block at right side]
    - say: Can I have the yellow block in the bowl?
      scene: tower
      end: [yellow block in pink bowl]
    - say: The red bowl should get the green block.
      scene: pairs
      end: [green block in red bowl]

  subsets:
    - say: Gather all the red blocks in the yellow bowl.
      scene: twins
      end: [red block 1 + red block 2 + red block 3 in yellow bowl]
    - say: every block but the yellow one goes in the red bowl
      scene: pairs
      end: [red block + green block + blue block in red bowl]
    - say: Could you put any two blocks in the gray bowl? Doesn't matter which.
      scene: row
      end: [2 of purple block + orange block + cyan block + pink block + brown block in gray bowl]
    - say: two of the red ones into the brown bowl pls
      scene: twins
      end: [2 of red block 1 + red block 2 + red block 3 in brown bowl]
    - say: Leave the pink and the cyan block where they are and put the rest in the orange bowl.
      scene: row
      end: [purple block + orange block + brown block in orange bowl]
    - say: All the blocks that aren't red should go in the brown bowl.
      scene: twins
      end: [blue block 1 + blue block 2 + green block in brown bowl]
    - say: just the red and green blocks, into the blue bowl
      scene: pairs
      end: [red block + green block in blue bowl]
    - say: Put the blocks in the bowls of the same colour, but skip the yelow one.
      scene: pairs
      end: [red block in red bowl, green block in green bowl, blue block in blue bowl]
    - say: move both blue cubes to the middle
      scene: twins
      end: [blue block 1 + blue block 2 at middle]
    - say: mind stacking three of the blocks for me?
      scene: row
      end: [3 of purple block + orange block + cyan block + pink block + brown block stacked]
    - say: I need one red block in the yellow bowl, any will do.
      scene: twins
      end: [1 of red block 1 + red block 2 + red block 3 in yellow bowl]
    - say: Any blocks that aren't in a bowl yet can go in the cyan one.
      scene: filled
      end: [orange block + gray block in cyan bowl]
    - say: Stack up all the blocks excpet the blue one.
      scene: pairs
      end: [red block + green block + yellow block stacked]
    - say: Put everything in the pink bowl apart from the green block.
      scene: tower
      end: [red block + yellow block + blue block + purple block in pink bowl]

  position:
    - say: The leftmost block needs to go in the green bowl.
      scene: pairs
      end: [red block in green bowl]
    - say: the block furthest to the right goes in the gray bowl
      scene: row
      end: [brown block in gray bowl]
    - say: Take whichever block is closest to the red bowl and put it in there.
      scene: pairs
      end: [blue block in red bowl]
    - say: Could you move the block that's under the red one into the bowl?
      scene: tower
      end: [yellow block in pink bowl]
    - say: take the top block off the tower and put it in the bottom left corner
      scene: tower
      end: [red block at bottom left corner]
    - say: Put the red block nearest the brown bowl on the green block.
      scene: twins
      end: [red block 3 on green block]
    - say: Move the block thats in the purple bowl to the middle please
      scene: filled
      end: [green block at middle]
    - say: Find the empty bowl and put the orange block in it.
      scene: filled
      end: [orange block in cyan bowl]
    - say: second block from the left, into the orange bowl
      scene: row
      end: [orange block in orange bowl]
    - say: put the block farthest form the green bowl on the yellow block
      scene: pairs
      end: [red block on yellow block]
    - say: The block in the corner should go in the purple bowl.
      scene: filled
      end: [gray block in purple bowl]
    - say: I want the one at the bottom of the stack in the pink bowl.
      scene: tower
      end: [blue block in pink bowl]
    - say: drop the green block in the bowl on the left
      scene: twins
      end: [green block in yellow bowl]
    - say: Whatever's in the yellow bowl, move it over to the cyan one.
      scene: filled
      end: [red block + blue block in cyan bowl]

  relative:
    - say: Stick the yellow block to the left of the red block
      scene: pairs
      end: [yellow block left of red block]
    - say: green block next to the red bowl please
      scene: pairs
      end: [green block next to red bowl]
    - say: Would you place the pink block behind the purple one?
      scene: row
      end: [pink block behind purple block]
    - say: set the green block down in front of the bowl
      scene: tower
      end: [green block in front of pink bowl]
    - say: put the green block on the right hand side of the purple block
      scene: tower
      end: [green block right of purple block]
    - say: Can you get the gray block over beside the cyan bowl?
      scene: filled
      end: [gray block next to cyan bowl]
    - say: park the brown block between the two bowls
      scene: row
      end: [brown block between gray bowl + orange bowl]
    - say: move the green block so its just right of the brown bowl
      scene: twins
      end: [green block right of brown bowl]
    - say: I'd like the red block sitting close to the green bowl, not in it.
      scene: pairs
      end: [red block next to green bowl]
    - say: Put the purple blcok next to the tower.
      scene: tower
      end: [purple block next to blue block]
    - say: Take the green block out and leave it in front of the yellow bowl.
      scene: filled
      end: [green block in front of yellow bowl]
    - say: Bring the red block and the green block over by the green bowl
      scene: pairs
      end: [red block + green block next to green bowl]
    - say: the cyan cube goes left of the grey bowl, thank you
      scene: row
      end: [cyan block left of gray bowl]
    - say: Behind the purple block is where I want the red one.
      scene: tower
      end: [red block behind purple block]

  stacks:
    - say: I want a stack with red on the bottom, then green, then blue on top.
      scene: pairs
      end: [red block on table, green block on red block, blue block on green block]
    - say: blue block on green block on yellow block
      scene: pairs
      end: [yellow block on table, green block on yellow block, blue block on green block]
    - say: "Build me a tower, from the bottom up: brown, pink, cyan, purple."
      scene: row
      end:
        - brown block on table
        - pink block on brown block
        - cyan block on pink block
        - purple block on cyan block
    - say: Stack these from top to bottom - purple, pink, cyan.
      scene: row
      end: [cyan block on table, pink block on cyan block, purple block on pink block]
    - say: Could you stack all four blocks so that the yellow one ends up on top?
      scene: pairs
      end:
        - red block + green block + blue block stacked
        - red block + green block + blue block + yellow block stacked
        - yellow block on red block or green block or blue block
    - say: stack all the blocks, pink one at the base
      scene: row
      end:
        - pink block + purple block + orange block + cyan block + brown block stacked
        - pink block on table
    - say: Rebuild the tower in the opposite order.
      scene: tower
      end: [red block on table, yellow block on red block, blue block on yellow block]
    - say: In the top left corner, make a tower of green, then red, then yellow.
      scene: pairs
      end: [green block at top left corner, red block on green block, yellow block on red block]
    - say: add the green block to the top of the stack, then the purple one on that
      scene: tower
      end: [green block on red block, purple block on green block]
    - say: the red block should be underneath the blue block
      scene: pairs
      end: [red block on table, blue block on red block]
    - say: "Make a traffic light: red on top, yellow in the middle, green at the bottom."
      scene: pairs
      end: [green block on table, yellow block on green block, red block on yellow block]
    - say: pile up the red blocks and put the green one on top of them
      scene: twins
      end:
        - red block 1 + red block 2 + red block 3 stacked
        - red block 1 + red block 2 + red block 3 + green block stacked
        - green block on red block 1 or red block 2 or red block 3
    - say: Please restack the tower so it goes red, blue, yellow from the bottom
      scene: tower
      end: [red block on table, blue block on red block, yellow block on blue block]
    - say: cyan block first, purple on top of that, and brown on top of purple. in the middle of the tabel pls
      scene: row
      end: [cyan block at middle, purple block on cyan block, brown block on purple block]

  swaps:
    - say: Please swap the red block and the blue block over.
      scene: pairs
      end: [red block in place of blue block, blue block in place of red block]
    - say: can you switch the purple and brown ones around
      scene: row
      end: [purple block in place of brown block, brown block in place of purple block]
    - say: Have the green and yellow blocks trade places, please.
      scene: pairs
      end: [green block in place of yellow block, yellow block in place of green block]
    - say: exchange pink with cyan
      scene: row
      end: [pink block in place of cyan block, cyan block in place of pink block]
    - say: Mind swapping the green block with the orange block?
      scene: filled
      end: [green block in place of orange block, orange block in purple bowl]
    - say: the red block and the green block are in each other's bowls, swap them back
      scene: filled
      end: [red block in purple bowl, green block in yellow bowl]
    - say: Put the yellow block where the red block is and the red block where the yellow one was.
      scene: pairs
      end: [yellow block in place of red block, red block in place of yellow block]
    - say: swap the leftmost block with the rightmost one
      scene: row
      end: [purple block in place of brown block, brown block in place of purple block]
    - say: swpa the green and purple blocks
      scene: tower
      end: [green block in place of purple block, purple block in place of green block]
    - say: Switch the block on top of the tower with the green one.
      scene: tower
      end: [green block on yellow block, red block in place of green block]
    - say: Would you be so kind as to swap the contents of the yellow and purple bowls?
      scene: filled
      end: [red block + blue block in purple bowl, green block in yellow bowl]
    - say: Oops, I mixed up the green block and the leftmost red block. Each should be in the other's spot.
      scene: twins
      end: [green block in place of red block 2, red block 2 in place of green block]
    - say: Swap the purple block with the cyan one, and the pink with the brown.
      scene: row
      end:
        - purple block in place of cyan block
        - cyan block in place of purple block
        - pink block in place of brown block
        - brown block in place of pink block
    - say: the grey cube and the orange cube need to change places
      scene: filled
      end: [gray block in place of orange block, orange block in place of gray block]

  clauses:
    - say: The red block goes in the green bowl and the green block goes in the red bowl.
      scene: pairs
      end: [red block in green bowl, green block in red bowl]
    - say: purple in the gray bowl, brown in the orange bowl, and cyan to the top side
      scene: row
      end: [purple block in gray bowl, brown block in orange bowl, cyan block at top side]
    - say: Start by moving the blue block to the middle, then put the yellow one on top of it.
      scene: pairs
      end: [blue block at middle, yellow block on blue block]
    - say: Reds go in the yellow bowl, blues go in the brown one.
      scene: twins
      end:
        - red block 1 + red block 2 + red block 3 in yellow bowl
        - blue block 1 + blue block 2 in brown bowl
    - say: Take the red block off the stack, and after that put the green block in the bowl, thanks!
      scene: tower
      first: [red block on table]
      end: [red block on table, green block in pink bowl]
    - say: Empty the purple bowl, then put the orange block in it.
      scene: filled
      first: [green block on table]
      end: [green block on table, orange block in purple bowl]
    - say: Before you put the red block in the red bowl, put the blue block in the blue bowl.
      scene: pairs
      first: [blue block in blue bowl]
      end: [blue block in blue bowl, red block in red bowl]
    - say: Stack the pink block on the brown one and put all the others in the gray bowl.
      scene: row
      end: [pink block on brown block, purple block + orange block + cyan block in gray bowl]
    - say: put the green block in the blue bowl, no wait, the red bowl. and the yellow one in the bottom right corner
      scene: pairs
      end: [green block in red bowl, yellow block at bottom right corner]
    - say: Switch the green and purple blocks, then drop the red one in the bowl.
      scene: tower
      first: [green block in place of purple block, purple block in place of green block]
      end:
        - green block in place of purple block
        - purple block in place of green block
        - red block in pink bowl
    - say: ok so the gray block goes on the orange block, and could you also move the green block over to the cyan bowl
      scene: filled
      end: [gray block on orange block, green block in cyan bowl]
    - say: Move the yellow block to the middle and from there into the red bowl.
      scene: pairs
      first: [yellow block at middle]
      end: [yellow block in red bowl]
    - say: Stack the two blue blocks. Then put the green block next to the brown bowl. Don't touch the red ones.
      scene: twins
      first: [blue block 1 + blue block 2 stacked]
      end: [blue block 1 + blue block 2 stacked, green block next to brown bowl]
    - say: Put the cyan block in the orange bowl adn the orange block in the top left corner, and leave the rest alone
      scene: row
      end: [cyan block in orange bowl, orange block at top left corner]

  declines:
    # Something that is named isn't there.
    - {say: "Purple block in the red bowl, if you would.", scene: pairs, end: decline}
    - {say: could you put the banana in the gray bowl, scene: row, end: decline}
    - {say: take the green block over to the blue bowl, scene: tower, end: decline}
    - {say: I want all four red blocks in the brown bowl., scene: twins, end: decline}
    # It isn't clear what is meant.
    - {say: The red block goes in the yellow bowl., scene: twins, end: decline}
    - {say: just drop the yellow block in the bowl, scene: pairs, end: decline}
    - {say: Move it over there., scene: filled, end: decline}
    # The robot can't do it, or can't do all of it.
    - {say: Paint the green block red., scene: pairs, end: decline}
    - {say: "Any chance of a cup of tea?", scene: row, end: decline}
    - {say: flip the purple block upside down, scene: tower, end: decline}
    - {say: Throw the pink block across the room!, scene: row, end: decline}
    - {say: Put the red block in the green bowl and then give the blue bowl a rinse., scene: pairs, end: decline}
    - {say: The heaviest block should go in the gray bowl., scene: row, end: decline}
    - {say: I want the red block on top of the blue block and the blue block on top of the red block at the same time., scene: pairs, end: decline}
