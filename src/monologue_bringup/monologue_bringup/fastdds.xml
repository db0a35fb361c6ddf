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
    </rtps>
  </participant>
</profiles>
