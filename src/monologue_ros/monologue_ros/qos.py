"""The qualities of service that both ends of a topic must agree on."""

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
"""The latest message reaches a subscriber that comes late."""

LATCHED_BY_MANY = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
"""For subscribing to a latched topic that has several publishers."""

EVENTS = QoSProfile(depth=1000)
"""None may be lost, however fast they come."""

SENSOR = QoSProfile(depth=2, reliability=ReliabilityPolicy.BEST_EFFORT)
"""For subscribing: it matches reliable and best-effort drivers alike."""
