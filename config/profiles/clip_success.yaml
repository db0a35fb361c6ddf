# The paper's learned success detector, beside the geometric rule. See docs/success.md.
version: 1

nodes:
  success:
    executable: clip_success
