version: 1
nodes:
  waver: {package: my_robot, executable: wave}
