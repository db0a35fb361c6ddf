# Instructions as people say them, each with its right result. docs/benchmarks.md has the format.
# A language model wrote and labelled them without seeing the goal prompt. Don't tune on them.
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
  piles:
    blue bowl: [0.15, -0.02]
    orange block: [-0.10, 0.15]
    green block: orange block
    purple block: [-0.10, -0.15]
    yellow block: purple block
    red block: [0.13, 0.19]
  scattered:
    gray bowl 1: [0.04, 0.16]
    gray bowl 2: [0.04, -0.16]
    pink block: [0.25, 0.25]
    cyan block: [0.0, 0.0]
    yellow block 1: [-0.16, 0.10]
    yellow block 2: gray bowl 2
    brown block: [-0.25, -0.25]
kinds:
  plain:
    - say: Drop the yellow block into the green bowl for me.
      scene: pairs
      end: [yellow block in green bowl]
    - say: pink -> gray bowl
      scene: row
      end: [pink block in gray bowl]
    - say: Hi there! When you get a second, would you mind moving the purple block to the bottom right corner?
      scene: tower
      end: [purple block at bottom right corner]
    - say: Each bowl should end up holding the block that's the same colour as it.
      scene: pairs
      end: [red block in red bowl, green block in green bowl, blue block in blue bowl]
    - say: We're done playing, so the whole lot of blocks can go in the orange bowl.
      scene: row
      end: [cyan block + brown block + purple block + pink block + orange block in orange bowl]
    - say: put the ornage block in teh cyan bowl
      scene: filled
      end: [orange block in cyan bowl]
    - say: Spread the four blocks out, one to a corner.
      scene: pairs
      end:
        - >-
          red block + green block + blue block + yellow block apart
          at top left corner or top right corner or bottom left corner or bottom right corner
    - say: I'd like the green cube dead centre on the table.
      scene: twins
      end: [green block at middle]
    - say: The brown one belongs in the far right corner.
      scene: row
      end: [brown block at top right corner]
    - say: Fish the green block out of its bowl and leave it on the table somewhere.
      scene: filled
      end: [green block on table]
    - say: red block left side pls
      scene: tower
      end: [red block at left side]
    - say: Can you bring the pink block over to the middle of the edge closest to me?
      scene: scattered
      end: [pink block at bottom side]
    - say: evry block into the blue bowl plase
      scene: piles
      end: [green block + yellow block + orange block + purple block + red block in blue bowl]
    - say: Stick the cyan block in a corner, I don't mind which.
      scene: row
      end: [cyan block at top left corner or top right corner or bottom left corner or bottom right corner]
  subsets:
    - say: Gather up the reds in the yellow bowl.
      scene: twins
      end: [red block 1 + red block 2 + red block 3 in yellow bowl]
    - say: All but the pink block go in the gray bowl.
      scene: row
      end: [cyan block + brown block + purple block + orange block in gray bowl]
    - say: I only need two of the red blocks in the brown bowl, any two will do.
      scene: twins
      end: [2 of red block 1 + red block 2 + red block 3 in brown bowl]
    - say: If a block isn't red, it goes in the yellow bowl.
      scene: twins
      end: [blue block 1 + blue block 2 + green block in yellow bowl]
    - say: One of the blocks has no bowl in its colour. Put that one in the middle, would you?
      scene: pairs
      end: [yellow block at middle]
    - say: put all the blocks in the red bowl exept green and yelow
      scene: pairs
      end: [red block + blue block in red bowl]
    - say: Three blocks in the orange bowl, please. Your pick.
      scene: row
      end: [3 of cyan block + brown block + purple block + pink block + orange block in orange bowl]
    - say: Just the purple and the brown into the gray bowl, the others are fine where they are.
      scene: row
      end: [purple block + brown block in gray bowl]
    - say: Could I have a single blue block in the brown bowl? Either one.
      scene: twins
      end: [1 of blue block 1 + blue block 2 in brown bowl]
    - say: My daughter's learning her primary colours, so put the red, yellow and blue ones in the green bowl.
      scene: pairs
      end: [red block + yellow block + blue block in green bowl]
    - say: Leave gray alone, but collect every other block in the cyan bowl.
      scene: filled
      end: [red block + blue block + green block + orange block in cyan bowl]
    - say: Whichever colour there's the most of, put all of those blocks in the brown bowl.
      scene: twins
      end: [red block 1 + red block 2 + red block 3 in brown bowl]
    - say: match the blocks to thier bowls but skip the blue one
      scene: pairs
      end: [red block in red bowl, green block in green bowl]
    - say: Anything that's neither blue nor green can be packed away in the brown bowl.
      scene: twins
      end: [red block 1 + red block 2 + red block 3 in brown bowl]
  position:
    - say: Leftmost block, orange bowl.
      scene: row
      end: [purple block in orange bowl]
    - say: Take the block that's second from the right and pop it in the gray bowl.
      scene: row
      end: [pink block in gray bowl]
    - say: Whichever block is nearest to me, put it in the red bowl.
      scene: pairs
      end: [green block in red bowl]
    - say: Whichever cube is highest up right now, I want it down in the bowl.
      scene: tower
      end: [red block in pink bowl]
    - say: I need the block that's underneath the green one. Put it in the bowl, please.
      scene: piles
      end: [orange block in blue bowl]
    - say: Whatever's in the yellow bowl, transfer it to the empty one.
      scene: filled
      end: [red block + blue block in cyan bowl]
    - say: move the block thats in the conrer to the middle
      scene: filled
      end: [gray block at middle]
    - say: See the block sitting between the two bowls? That one goes to the bottom left corner.
      scene: twins
      end: [blue block 1 at bottom left corner]
    - say: The red block closest to the brown bowl should go in it.
      scene: twins
      end: [red block 3 in brown bowl]
    - say: Put the cyan block in the bowl on the left.
      scene: scattered
      end: [cyan block in gray bowl 1]
    - say: Could you put the two blocks at the ends of the row in the gray bowl? Thanks!
      scene: row
      end: [purple block + brown block in gray bowl]
    - say: the blocks that arent in a bowl yet shoud go in the purple one
      scene: filled
      end: [orange block + gray block in purple bowl]
    - say: Get the bottom block of the stack into the pink bowl.
      scene: tower
      end: [blue block in pink bowl]
    - say: The loose yellow block can join the other yellow one in its bowl.
      scene: scattered
      end: [yellow block 1 in gray bowl 2]
  relative:
    - say: Set the yellow block down just to the left of the red block.
      scene: pairs
      end: [yellow block left of red block]
    - say: green block behind the purple one
      scene: tower
      end: [green block behind purple block]
    - say: Would you place the brown block in front of the cyan one, please?
      scene: row
      end: [brown block in front of cyan block]
    - say: There's a gap between the bowls, pink can go smack in the centre of it.
      scene: row
      end: [pink block between gray bowl + orange bowl]
    - say: put the gray block nex to the purple bowl
      scene: filled
      end: [gray block next to purple bowl]
    - say: The green block looks lonely. Bring the purple one over beside it.
      scene: tower
      end: [purple block next to green block]
    - say: Red block to the right of the blue bowl, not in it.
      scene: piles
      end: [red block right of blue bowl]
    - say: Put the green block on the far side of the yellow bowl from me.
      scene: twins
      end: [green block behind yellow bowl]
    - say: I want the purple block on the table on my side of the bowl, close up to it.
      scene: tower
      end: [purple block in front of pink bowl]
    - say: Take green out of the bowl and put it on the orange block's right, as I'm looking at it.
      scene: filled
      end: [green block right of orange block]
    - say: Move both blue blocks so they're next to the green one.
      scene: twins
      end: [blue block 1 + blue block 2 next to green block]
    - say: place red midway betwen the green block and the blue block
      scene: pairs
      end: [red block between green block + blue block]
    - say: Park the brown block a few centimetres behind the cyan block.
      scene: scattered
      end: [brown block behind cyan block]
    - say: Shift the green block over to the left of the tower.
      scene: tower
      end: [green block left of blue block]
  stacks:
    - say: Balance the brown block on top of the orange block.
      scene: row
      end: [brown block on orange block]
    - say: "Build me a tower: green at the bottom, then yellow, then red."
      scene: pairs
      end: [yellow block on green block, red block on yellow block]
    - say: Stack these from the top down - purple, cyan, pink.
      scene: row
      end: [cyan block on pink block, purple block on cyan block]
    - say: Pile the three red blocks into one tower.
      scene: twins
      end: [red block 1 + red block 2 + red block 3 stacked]
    - say: Make the tower one taller using the purple block.
      scene: tower
      end: [purple block on red block]
    - say: blue on yellow on green on red
      scene: pairs
      end: [green block on red block, yellow block on green block, blue block on yellow block]
    - say: stak pink on brown and cyan on top of taht
      scene: row
      end: [pink block on brown block, cyan block on pink block]
    - say: Could you make a little traffic light out of the blocks? Red on top, yellow in between, green at the base.
      scene: pairs
      end: [yellow block on green block, red block on yellow block]
    - say: Rebuild the tower upside down, so red's at the bottom and blue's on top. Anywhere on the table is fine.
      scene: tower
      end: [red block on table, yellow block on red block, blue block on yellow block]
    - say: In the middle of the table, make a stack with orange as the base, gray second and green last.
      scene: filled
      end: [orange block at middle, gray block on orange block, green block on gray block]
    - say: I'd love to see all four blocks in a single tower, order doesn't matter.
      scene: pairs
      end: [red block + green block + blue block + yellow block stacked]
    - say: I want a stack of two, with the orange block underneath the purple one.
      scene: row
      end: [purple block on orange block]
    - say: Use the green block as a base, with the blue nearest me on it and the other blue on top of that.
      scene: twins
      end: [blue block 2 on green block, blue block 1 on blue block 2]
    - say: keep buildng on the right hand pile, red goes on next and then green
      scene: piles
      end: [red block on yellow block, green block on red block]
  swaps:
    - say: Swap the red and yellow blocks.
      scene: pairs
      end: [red block in place of yellow block, yellow block in place of red block]
    - say: Have brown and cyan trade places.
      scene: row
      end: [brown block in place of cyan block, cyan block in place of brown block]
    - say: Oops, I got green and purple the wrong way round. Can you fix that?
      scene: tower
      end: [green block in place of purple block, purple block in place of green block]
    - say: The red block and the green block need to change bowls with each other.
      scene: filled
      end: [red block in purple bowl, green block in yellow bowl]
    - say: swtich the pink block with the purpel one
      scene: row
      end: [pink block in place of purple block, purple block in place of pink block]
    - say: Exchange the contents of the yellow and purple bowls.
      scene: filled
      end: [red block + blue block in purple bowl, green block in yellow bowl]
    - say: Put the blue block where the green block is, and the green block where the blue one was.
      scene: pairs
      end: [blue block in place of green block, green block in place of blue block]
    - say: Switch the top blocks of the two piles, please.
      scene: piles
      end: [green block on purple block, yellow block on orange block]
    - say: Would you be so kind as to swap the first and last blocks in the row?
      scene: row
      end: [purple block in place of brown block, brown block in place of purple block]
    - say: orange <-> gray
      scene: filled
      end: [orange block in place of gray block, gray block in place of orange block]
    - say: Green should be on top of the tower instead of red, and red can have green's old spot.
      scene: tower
      end: [green block on yellow block, red block in place of green block]
    - say: swap the green block with the leftmost red blcok
      scene: twins
      end: [green block in place of red block 2, red block 2 in place of green block]
    - say: The two blocks in the corners should each take the other's corner.
      scene: scattered
      end: [pink block in place of brown block, brown block in place of pink block]
    - say: Trade the block in the purple bowl for the orange one, so each ends up where the other was.
      scene: filled
      end: [orange block in purple bowl, green block in place of orange block]
  clauses:
    - say: Red block in the blue bowl, blue block in the green bowl, yellow to the middle.
      scene: pairs
      end: [red block in blue bowl, blue block in green bowl, yellow block at middle]
    - say: First put the cyan block in the gray bowl, and after that set pink on top of brown.
      scene: row
      first: [cyan block in gray bowl]
      end: [cyan block in gray bowl, pink block on brown block]
    - say: Sort them for me - reds in the brown bowl, blues in the yellow one, and the green can go to the bottom left corner.
      scene: twins
      end:
        - red block 1 + red block 2 + red block 3 in brown bowl
        - blue block 1 + blue block 2 in yellow bowl
        - green block at bottom left corner
    - say: Before you put the green block in the bowl, move the purple one to the right side.
      scene: tower
      first: [purple block at right side]
      end: [purple block at right side, green block in pink bowl]
    - say: Move the orange block to the middle and then put the gray one on top of it.
      scene: filled
      end: [orange block at middle, gray block on orange block]
    - say: put yellow in the red bowl then move the green blok to the top rigth corner
      scene: pairs
      first: [yellow block in red bowl]
      end: [yellow block in red bowl, green block at top right corner]
    - say: Purple goes to the top left corner, and all the rest go in the orange bowl.
      scene: row
      end: [purple block at top left corner, cyan block + brown block + pink block + orange block in orange bowl]
    - say: Take red off the tower and drop it in the bowl, put yellow on purple, and don't touch the green one.
      scene: tower
      end: [red block in pink bowl, yellow block on purple block]
    - say: Empty the purple bowl into the cyan one, then put the orange block in the bowl you just emptied.
      scene: filled
      first: [green block in cyan bowl]
      end: [green block in cyan bowl, orange block in purple bowl]
    - say: Put the blue block in the red bowl - no wait, the green bowl - and stack the red block on the yellow.
      scene: pairs
      end: [blue block in green bowl, red block on yellow block]
    - say: Cyan goes in the left bowl. Once that's done, put the brown block where cyan used to be.
      scene: scattered
      first: [cyan block in gray bowl 1]
      end: [cyan block in gray bowl 1, brown block in place of cyan block]
    - say: Two quick things if you don't mind. Put the green block on the red one, and the yellow block in the bowl.
      scene: piles
      end: [green block on red block, yellow block in blue bowl]
    - say: swap pink and cyan, oh and put the orange block in it's matching bowll
      scene: row
      end: [pink block in place of cyan block, cyan block in place of pink block, orange block in orange bowl]
    - say: Send the green block to the middle for a moment, then on into the brown bowl, and finish with both blues in the yellow bowl.
      scene: twins
      first: [green block at middle]
      end: [green block in brown bowl, blue block 1 + blue block 2 in yellow bowl]
  declines:
    - {say: Pop the purple block in the green bowl., scene: pairs, end: decline}
    - {say: both blues can live in the pink bowl for now, scene: twins, end: decline}
    - {say: "Could you put my keys in the gray bowl so I don't lose them?", scene: row, end: decline}
    - {say: Put four red blocks in the yellow bowl., scene: twins, end: decline}
    - {say: "Green goes in the bowl, and then put the white block on the purple one.", scene: tower, end: decline}
    - {say: Move that one over there., scene: pairs, end: decline}
    - {say: "You know the cube I mean, chuck it in the usual bowl.", scene: row, end: decline}
    - {say: put them back how they were yesterdy, scene: filled, end: decline}
    - {say: My favourite block goes in the middle., scene: pairs, end: decline}
    - {say: Slide the pink bowl over to the right side., scene: tower, end: decline}
    - {say: Swap the gray bowl and the orange bowl around., scene: row, end: decline}
    - {say: Put the red block in the bowl and then paint it black., scene: piles, end: decline}
    - {say: can you glue the yelow block to the blue one, scene: pairs, end: decline}
    - {say: "Put the orange block in the cyan bowl, then bring the bowl to the kitchen, thanks.", scene: filled, end: decline}
