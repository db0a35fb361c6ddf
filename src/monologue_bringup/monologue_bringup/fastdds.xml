<?xml version="1.0" encoding="UTF-8"?>
<!-- An RGB-D frame doesn't fit the default 512 kB segment, and then takes seconds to arrive. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_segment</transport_id>
      <type>SHM</type>
      <segment_size>16777216</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="monologue" is_default_profile="true">
    <rtps>
      <!-- Between computers, a frame that overflows a socket is lost. The kernel caps these. -->
      <sendSocketBufferSize>8388608</sendSocketBufferSize>
      <listenSocketBufferSize>8388608</listenSocketBufferSize>
      <userTransports>
        <transport_id>large_segment</transport_id>
      </userTransports>
      <builtin>
        <!-- A newcomer waits for each peer's next announcement: every 3 s by default. -->
        <discovery_config>
          <leaseAnnouncement><sec>0</sec><nanosec>500000000</nanosec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
  <!-- A server drops its response if it hasn't discovered the client by then: 0.1 s by default. -->
  <data_writer profile_name="service">
    <qos>
      <reliability>
        <kind>RELIABLE</kind>
        <max_blocking_time><sec>1</sec><nanosec>500000000</nanosec></max_blocking_time>
      </reliability>
    </qos>
  </data_writer>
  <!-- A lost request, such as a cancel, is sent again after a heartbeat: every 3 s by default. -->
  <data_writer profile_name="client">
    <times>
      <heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod>
    </times>
  </data_writer>
</profiles>
