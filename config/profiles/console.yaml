# A web page to watch and steer the robot; `up --console` applies this. See docs/console.md.
version: 1

nodes:
  console:
    package: monologue_console
    executable: console
