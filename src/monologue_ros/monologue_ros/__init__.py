"""What all nodes share: lifecycle, parameters, calls, images and transforms."""
