# In either simulator, the camera rides on the arm's wrist. The arm leans back to look.
version: 1

nodes:
  sim:
    parameters:
      camera: wrist

  arm:
    parameters:
      look_pose: [0.0, -2.07, 0.85, -0.3508, -1.5708, 0.13]
      settle: 0.3
