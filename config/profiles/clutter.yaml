# The paper's real tabletop, in either simulator: a wrist camera looks straight down, so objects hide one another.
version: 1

nodes:
  sim:
    parameters:
      domain: &domain ../domains/clutter.yaml
      camera: wrist

  arm:
    parameters:
      domain: *domain
      look_pose: [-0.3385, -1.5085, 0.6529, -0.4068, -1.6772, -0.3219]
      settle: 0.3
      contact_force: 5.0

  detector:
    parameters:
      domain: *domain

  model:
    parameters:
      domain: *domain

  planner:
    parameters:
      domain: *domain
