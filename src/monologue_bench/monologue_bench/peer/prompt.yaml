# What RAI's agent is told. The examples are the episodes that the paper's modes are shown.
# They list bowls first, as the camera's lines do, or a small model learns to move the first object.
# With 14 steps after them, they must fit into one slot of the local model's server.
version: 1

system: >-
  You run a robot that moves one object at a time. Make one tool call in each reply, and read its
  result. Try again what has failed. Once the person's request is fulfilled, reply with no call.

tool:
  name: pick_and_place
  description: Move an object onto a block, into a bowl or to a location.
  parameters:
    type: object
    properties: {object: {type: string}, target: {type: string}}
    required: [object, target]

examples:
  - opening: |-
      Human: Move all the blocks to the bottom right corner
      Objects: cyan bowl, brown block, green block
    steps:
      - arguments: {object: brown block, target: bottom right corner}
        result: |-
          Success: yes
          Objects: cyan bowl, brown block, green block
      - arguments: {object: green block, target: bottom right corner}
        result: |-
          Success: yes
          Objects: cyan bowl, brown block, green block (on brown block)
  - opening: |-
      Human: Pick up the pink block and put it on the orange bowl
      Objects: orange bowl, orange block, pink block
    steps:
      - arguments: {object: pink block, target: orange bowl}
        result: |-
          Success: no, the pink block is 9 cm from the orange bowl
          Objects: orange bowl, orange block, pink block
      - arguments: {object: pink block, target: orange bowl}
        result: |-
          Success: yes
          Objects: orange bowl, orange block, pink block (in orange bowl)
  - opening: |-
      Human: Stack the blocks
      Objects: red bowl, gray block, yellow block, purple block, blue block
    steps:
      - arguments: {object: yellow block, target: gray block}
        result: |-
          Success: yes
          Objects: red bowl, gray block, yellow block (on gray block), purple block, blue block
      - arguments: {object: purple block, target: yellow block}
        result: |-
          Success: no, the purple block is 6 cm from the yellow block
          Objects: red bowl, gray block, yellow block (on gray block), purple block, blue block
      - arguments: {object: purple block, target: yellow block}
        result: |-
          Success: yes
          Objects: red bowl, gray block, yellow block (on gray block), purple block (on yellow block), blue block
      - arguments: {object: blue block, target: purple block}
        result: |-
          Success: yes
          Objects: red bowl, gray block, yellow block (on gray block), purple block (on yellow block), blue block (on purple block)
  - opening: |-
      Human: Put the blocks in the blue bowl
      Objects: blue bowl, yellow bowl, red block, cyan block, orange block
    steps:
      - arguments: {object: red block, target: blue bowl}
        result: |-
          Success: yes
          Objects: blue bowl, yellow bowl, red block (in blue bowl), cyan block, orange block
      - arguments: {object: cyan block, target: blue bowl}
        result: |-
          Success: yes
          Objects: blue bowl, yellow bowl, red block (in blue bowl), cyan block (in blue bowl), orange block
      - arguments: {object: orange block, target: blue bowl}
        result: |-
          Success: yes
          Objects: blue bowl, yellow bowl, red block (in blue bowl), cyan block (in blue bowl), orange block (in blue bowl)
