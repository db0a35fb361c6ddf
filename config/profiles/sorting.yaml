# After the profile `clutter`: the detector names fruit, bottles and plates.
version: 1

nodes:
  detector:
    parameters:
      vocabulary: ../vocabularies/sorting.yaml
