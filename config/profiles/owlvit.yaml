# A text-conditioned detector, in MDETR's role. Add `depth: false` for a camera that has no depth.
version: 1

nodes:
  detector:
    parameters:
      model: google/owlvit-base-patch32
