# A room, in metres and radians. The simulator builds it, the navigator drives by it, the detector
# looks at its surfaces, and the arm keeps clear of its furniture.
version: 1

start: user  # where the simulated robot begins; by default, at the first place

# Boxes in the `map` frame: x, y and z of the middle, then length, width and height.
obstacles:
  - [1.70, 2.20, 0.9, 6.1, 0.1, 1.8]  # the walls
  - [1.70, -2.25, 0.9, 6.1, 0.1, 1.8]
  - [-1.30, 0.0, 0.9, 0.1, 4.4, 1.8]
  - [4.70, 0.0, 0.9, 0.1, 4.4, 1.8]
  - [1.90, -0.05, 0.35, 0.7, 0.6, 0.7]  # an island to drive round

# `pose` is where the robot stands at a place: x, y and yaw in the map. The rest is measured from
# that pose: x ahead, y to the left, z up from the floor.
places:
  close counter:
    kind: surface  # things are kept here, and looked for
    pose: [0.8, 1.3, 1.5708]
    area: &top [0.41, 0.77, -0.36, 0.36]  # where things lie: x from, x to, y from, y to
    height: 0.70
    furniture: &counter
      - [0.61, 0, 0.68, 0.46, 0.90, 0.04]
      - [0.63, 0, 0.33, 0.42, 0.86, 0.66]

  far counter:
    kind: surface
    pose: [3.8, 0.4, 0]
    area: *top
    height: 0.70
    furniture: *counter

  table:
    kind: surface
    pose: [2.6, -1.2, -1.5708]
    area: *top
    height: 0.70
    furniture:
      - [0.66, 0, 0.68, 0.56, 0.90, 0.04]
      - [0.66, 0.38, 0.33, 0.46, 0.05, 0.66]
      - [0.66, -0.38, 0.33, 0.46, 0.05, 0.66]

  trash can:
    kind: bin  # things are taken from here only on request
    pose: [0.6, -1.3, -1.5708]
    area: [0.46, 0.77, -0.27, 0.27]
    height: 0.40
    furniture:
      - [0.59, 0, 0.20, 0.42, 0.60, 0.40]
      - [0.385, 0, 0.47, 0.01, 0.60, 0.14]
      - [0.795, 0, 0.47, 0.01, 0.60, 0.14]
      - [0.59, 0.295, 0.47, 0.42, 0.01, 0.14]
      - [0.59, -0.295, 0.47, 0.42, 0.01, 0.14]

  user:
    kind: person  # who holds out a tray
    pose: [0, 0, 3.1416]
    area: [0.41, 0.75, -0.31, 0.31]
    height: 0.70
    furniture:
      - [0.58, 0, 0.69, 0.40, 0.68, 0.02]
      - [0.75, 0.24, 0.645, 0.44, 0.07, 0.07]
      - [0.75, -0.24, 0.645, 0.44, 0.07, 0.07]
      - [0.98, 0, 0.90, 0.20, 0.54, 0.60]
      - [0.98, 0, 1.32, 0.18, 0.17, 0.22]
      - [0.98, 0.11, 0.30, 0.15, 0.15, 0.60]
      - [0.98, -0.11, 0.30, 0.15, 0.15, 0.60]

  top drawer:
    kind: drawer
    pose: &cabinet [2.3, 0.97, 1.5708]
    area: &inside [0.52, 0.755, -0.21, 0.21]  # when it is open
    height: 0.52
    drawer:
      front: 0.76  # the x of its face, when it is closed
      travel: 0.32
      handle: [0.675, 0.28, 0.66]  # the middle of a level ring, into which the tool dips
    furniture:
      - [0.98, 0, 0.70, 0.40, 0.70, 0.02]
      - [0.98, 0, 0.155, 0.40, 0.70, 0.31]
      - [0.98, 0.34, 0.50, 0.40, 0.02, 0.38]
      - [0.98, -0.34, 0.50, 0.40, 0.02, 0.38]

  bottom drawer:
    kind: drawer
    pose: *cabinet
    area: *inside
    height: 0.33
    drawer: {front: 0.76, travel: 0.32, handle: [0.675, -0.28, 0.47]}
