# The names that the detector can give. Any noun phrase that the image model understands will do.
version: 1

caption: a {} on a white background

# Each kind is named with each of its variants: "red block".
kinds:
  block:
    # Optional, in metres. With it, a half-hidden object is placed right, and touching twins are
    # told apart.
    size: [0.04, 0.04, 0.04]
    variants: &colours [blue, red, green, orange, yellow, purple, pink, cyan, brown, gray]
  bowl:
    container: true  # round and open, so that things can be in it
    variants: *colours
