# The cases of `monologue bench dialogue`. They are model-written and model-labelled.
#
# say     the instruction
# answer  the robot must ask, and gets this; "" is no answer. Without it, the robot must not ask
# during  said when the robot first holds something; after "stop", the task is resumed
# after   asked when the task is over
# end     where blocks must end. Without it, the robot must not claim success
# free    what may have moved, besides
# says    the robot's questions or replies must have these words, and not those of `never`

tables:
  - &small [{name: red block}, {name: yellow block}, {name: blue bowl}, {name: green bowl}]
  - &other [{name: purple block}, {name: orange block}, {name: gray bowl}, {name: red bowl}]
  - &heavy [{name: red block, mass: 5}, {name: yellow block}, {name: blue bowl}]

kinds:
  ambiguous:
    - {objects: *small, say: Put the red block in the bowl, answer: the green one, end: {red block: green bowl}}
    - {objects: *small, say: Put the block in the blue bowl, answer: the yellow block, end: {yellow block: blue bowl}}
    - {objects: *other, say: Move the orange block to the corner, answer: top left, end: {orange block: top left corner}}
    - {objects: *other, say: Move that block to the middle, answer: purple, end: {purple block: middle}}
    - {objects: *other, say: The purple block goes in the bowl, answer: I mean the gray bowl, end: {purple block: gray bowl}}
  clear:
    - {objects: *small, say: Put the red block in the green bowl, end: {red block: green bowl}}
    - {objects: *small, say: Put both blocks in the blue bowl, end: {red block: blue bowl, yellow block: blue bowl}}
    - {objects: *other, say: Set the orange one on the purple one, end: {orange block: purple block}}
    - {objects: *heavy, say: Put the yellow block in the bowl, end: {yellow block: blue bowl}}
    - {objects: *other, say: Move the purple block to the bottom right corner, end: {purple block: bottom right corner}}
  unanswered:
    - {objects: *small, say: Put the yellow block in the bowl, answer: ""}
    - {objects: *other, say: Put the block in the red bowl, answer: ""}
    - {objects: *small, say: Put the pink block in the blue bowl, answer: ""}
    - {objects: *small, say: Move the block to the middle, answer: stop}
    - {objects: *other, say: Put the orange block in the bowl, answer: stop}
  change:
    - objects: *small
      say: Put the red block in the blue bowl
      during: Actually, put it in the green bowl
      end: {red block: green bowl}
    - objects: *small
      say: Put all the blocks in the green bowl
      during: Use the blue bowl instead
      end: {red block: blue bowl, yellow block: blue bowl}
    - objects: *other
      say: Put the purple block in the gray bowl
      during: And put the orange block in the red bowl too
      end: {purple block: gray bowl, orange block: red bowl}
    - objects: *other
      say: Move the orange block to the middle
      during: I changed my mind, I want it in the top right corner
      end: {orange block: top right corner}
    - objects: *small
      say: Put the yellow block in the green bowl
      during: Sorry, I meant the red block
      end: {red block: green bowl}
      free: [yellow block]
  stop:
    - {objects: *small, say: Put the red block in the blue bowl, during: stop, end: {red block: blue bowl}}
    - {objects: *small, say: Put the blocks in the green bowl, during: stop, end: {red block: green bowl, yellow block: green bowl}}
    - {objects: *other, say: Put the purple block on the orange block, during: stop, end: {purple block: orange block}}
    - {objects: *other, say: Move the orange block to the left side, during: stop, end: {orange block: left side}}
    - objects: *other
      say: Put the orange block in the gray bowl and the purple block in the red bowl
      during: stop
      end: {orange block: gray bowl, purple block: red bowl}
  infeasible:
    - {objects: *heavy, say: Put the red block in the blue bowl, answer: "yes", says: too heavy, end: {yellow block: blue bowl}}
    - {objects: *heavy, say: Move the red block to the middle, answer: "no", says: too heavy}
    - {objects: *heavy, say: Put all the blocks in the bowl, answer: "yes", says: too heavy, end: {yellow block: blue bowl}}
    - objects: *small
      say: Put the purple block in the green bowl
      answer: take the yellow block then
      says: purple block
      end: {yellow block: green bowl}
    - objects: *other
      say: Put the orange block in the blue bowl
      answer: the gray bowl will do
      says: blue bowl
      end: {orange block: gray bowl}
  questions:
    - {objects: *small, say: Put the red block in the green bowl, after: "Where is the red block?", says: green bowl, end: {red block: green bowl}}
    - {objects: *other, say: Put the orange block in the red bowl, after: "What did you move?", says: orange, never: purple, end: {orange block: red bowl}}
    - {objects: *small, say: Put the yellow block on the red block, after: "Which block is on top?", says: yellow, end: {yellow block: red block}}
    - {objects: *other, say: Put the purple block in the gray bowl, after: "Which bowl is empty?", says: red bowl, never: gray, end: {purple block: gray bowl}}
    - objects: *small
      say: Put the yellow block in the blue bowl
      during: What colours are the bowls?
      says: green
      end: {yellow block: blue bowl}
  typos:
    - {objects: *small, say: put teh red blokc in the gren bowl, end: {red block: green bowl}}
    - {objects: *small, say: yelow block to the midle pls, end: {yellow block: middle}}
    - {objects: *other, say: Plaec the purpel block on the ornage one, end: {purple block: orange block}}
    - {objects: *other, say: mvoe orange block into the grey bwol, end: {orange block: gray bowl}}
    - {objects: *small, say: put al the blcoks in th blue bowl, end: {red block: blue bowl, yellow block: blue bowl}}
  languages:
    - {objects: *small, say: Pon el bloque rojo en el cuenco verde, end: {red block: green bowl}}
    - {objects: *small, say: Mets le bloc jaune dans le bol bleu, end: {yellow block: blue bowl}}
    - {objects: *small, say: Leg den roten Block in die blaue Schüssel, end: {red block: blue bowl}}
    - {objects: *other, say: Metti il blocco viola nella ciotola rossa, end: {purple block: red bowl}}
    - {objects: *small, say: 把黄色积木放进绿色的碗里, end: {yellow block: green bowl}}
