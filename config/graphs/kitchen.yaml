# The arm on a wheeled base, in a kitchen. docs/kitchen.md describes it.
version: 1

nodes:
  sim:
    package: monologue_sim
    executable: mujoco
    parameters:
      domain: &domain ../domains/kitchen.yaml
      room: &room ../rooms/kitchen.yaml
      seed: 0

  navigator:
    package: monologue_skills
    executable: navigator
    parameters:
      room: *room

  detector:
    package: monologue_perception
    executable: detector
    parameters:
      domain: *domain
      vocabulary: ../vocabularies/kitchen.yaml
      room: *room
      frame: map

  tracker:
    package: monologue_perception
    executable: tracker
    parameters:
      room: *room

  success:
    package: monologue_perception
    executable: clip_success
    parameters:
      heads: kitchen

  arm:
    package: monologue_skills
    executable: mobile
    parameters:
      room: *room
      settle: 0.2

  guard:
    package: monologue_skills
    executable: guard
    parameters:
      watch: [planner, arm, navigator]
      actions: [arm_controller/follow_joint_trajectory, navigate_to_pose]

  model:  # left out when the planner is given an llm_url
    package: monologue_planner
    executable: model
    parameters:
      domain: *domain

  planner:
    package: monologue_planner
    executable: planner
    parameters:
      domain: *domain
      step_limit: 30
      look_ahead: false  # what the next place will show can't be foreseen

  human:
    package: monologue_human
    executable: human

  recorder:
    package: monologue_episodes
    executable: recorder
