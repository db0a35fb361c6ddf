# A UR5e with a suction cup at a table. Each node is a process; docs/commands.md has the format.
version: 1

nodes:
  sim:
    package: monologue_sim
    executable: mujoco
    parameters:
      domain: ../domains/tabletop.yaml
      seed: 0

  detector:
    package: monologue_perception
    executable: detector
    parameters:
      domain: ../domains/tabletop.yaml
      vocabulary: ../vocabularies/tabletop.yaml

  tracker:
    package: monologue_perception
    executable: tracker

  success:
    package: monologue_perception
    executable: success

  arm:
    package: monologue_skills
    executable: arm
    parameters:
      domain: ../domains/tabletop.yaml

  guard:
    package: monologue_skills
    executable: guard

  model:  # left out when the planner is given an llm_url
    package: monologue_planner
    executable: model
    parameters:
      domain: ../domains/tabletop.yaml

  planner:
    package: monologue_planner
    executable: planner
    parameters:
      domain: ../domains/tabletop.yaml

  human:
    package: monologue_human
    executable: human

  recorder:
    package: monologue_episodes
    executable: recorder
