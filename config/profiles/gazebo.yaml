# Gazebo in MuJoCo's place; `--sim gazebo` applies this. docs/simulators.md has the parameters.
version: 1

nodes:
  sim:
    executable: gazebo
    parameters:
      domain: ../domains/tabletop.yaml
      seed: 0
