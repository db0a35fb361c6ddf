# The paper's scripted feedback: objects come from the simulator's ground truth, not the camera.
version: 1

nodes:
  detector:
    executable: oracle
