# For a room: judge each skill by its advertised effects alone, without the learned detector.
version: 1

nodes:
  success:
    executable: effects
