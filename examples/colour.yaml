version: 1
nodes:
  detector: {package: my_robot, executable: colour}
