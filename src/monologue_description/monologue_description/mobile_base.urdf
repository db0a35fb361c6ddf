<?xml version="1.0"?>
<!-- A round base with a differential drive, a column for the arm, and a camera on a mast.
     `robot.mobile_description` puts the arm of tabletop.urdf on it. -->
<robot name="mobile_manipulator">
  <link name="base_footprint">
    <inertial>
      <origin xyz="0 0 0.2"/><mass value="60"/>
      <inertia ixx="2.5" iyy="2.5" izz="2.0" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.16"/>
      <geometry><cylinder radius="0.26" length="0.24"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.16"/>
      <geometry><cylinder radius="0.26" length="0.24"/></geometry>
    </collision>
    <visual>
      <origin xyz="0 0.23 0.09" rpy="1.570796327 0 0"/>
      <geometry><cylinder radius="0.09" length="0.05"/></geometry><material name="rubber"/>
    </visual>
    <visual>
      <origin xyz="0 -0.23 0.09" rpy="1.570796327 0 0"/>
      <geometry><cylinder radius="0.09" length="0.05"/></geometry><material name="rubber"/>
    </visual>
    <visual>
      <origin xyz="0 0 0.49"/>
      <geometry><cylinder radius="0.08" length="0.42"/></geometry><material name="aluminium"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.49"/>
      <geometry><cylinder radius="0.08" length="0.42"/></geometry>
    </collision>
    <visual>
      <origin xyz="0 -0.24 0.92"/>
      <geometry><box size="0.03 0.03 1.28"/></geometry><material name="aluminium"/>
    </visual>
    <collision>
      <origin xyz="0 -0.24 0.92"/>
      <geometry><box size="0.03 0.03 1.28"/></geometry>
    </collision>
    <visual>
      <origin xyz="0.02 -0.09 1.56"/>
      <geometry><box size="0.07 0.33 0.04"/></geometry><material name="rubber"/>
    </visual>
    <collision>
      <origin xyz="0.02 -0.09 1.56"/>
      <geometry><box size="0.07 0.33 0.04"/></geometry>
    </collision>
  </link>

  <!-- 56 degrees down: it sees a counter's far edge, and into the bottom drawer. -->
  <joint name="camera_mount" type="fixed">
    <parent link="base_footprint"/><child link="camera_optical_frame"/>
    <origin xyz="0.05 0 1.53" rpy="-2.548180708 0 -1.570796327"/>
  </joint>

  <joint name="base_mount" type="fixed">
    <parent link="base_footprint"/><child link="base_link"/>
    <origin xyz="0 0 0.70"/>
  </joint>
</robot>
