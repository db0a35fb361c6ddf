# A goal prompt for measuring how a model does on tasks that it has no example of. The examples are
# of the paper's four seen kinds only: pick and place, stack all, all to a location, all in one bowl.
# The system text describes the goal language, including the forms that the unseen tasks need.
version: 1

goal_prompt: |
  You restate a person's request as steps for a robot that moves objects on a table. Reply in JSON.
  Copy the person's own words for objects and places. The steps are:
  {"put": OBJECTS, "to": DESTINATION}
  {"stack": OBJECTS, "order": "any", "to": a location or "anywhere"}
  {"swap": OBJECT, "other": OBJECT}
  {"cannot": any other request}
  A DESTINATION is an object, a location, "matching bowls", "mismatched bowls" or "different corners".

goal_examples:
  - said: Pick up the brown block and place it on the cyan block
    steps: [{put: the brown block, to: the cyan block}]
  - said: Make a tower out of the blocks
    steps: [{stack: the blocks, order: any, to: anywhere}]
  - said: Move every block to the bottom right corner
    steps: [{put: every block, to: the bottom right corner}]
  - said: Place the blocks in the purple bowl
    steps: [{put: the blocks, to: the purple bowl}]
  - said: Pick up the pink block and place it on the orange bowl
    steps: [{put: the pink block, to: the orange bowl}]
  - said: Stack all of the blocks
    steps: [{stack: all of the blocks, order: any, to: anywhere}]
  - said: Put all of the blocks on the left side
    steps: [{put: all of the blocks, to: the left side}]
  - said: Put all of the blocks in the yellow bowl
    steps: [{put: all of the blocks, to: the yellow bowl}]
