<?xml version="1.0"?>
<!-- A UR5e with a suction cup, at a table, with a fixed RGB-D camera. The arm has the maker's
     published dimensions, masses, limits and names; its shapes and inertias are plain cylinders'. -->
<robot name="tabletop">
  <mujoco><compiler fusestatic="false" discardvisual="false"/></mujoco>

  <material name="wood"><color rgba="0.80 0.76 0.68 1"/></material>
  <material name="aluminium"><color rgba="0.78 0.79 0.81 1"/></material>
  <material name="cap"><color rgba="0.49 0.68 0.80 1"/></material>
  <material name="rubber"><color rgba="0.15 0.15 0.17 1"/></material>

  <link name="table">
    <visual>
      <origin xyz="0.1 0 -0.025"/>
      <geometry><box size="1.3 1.2 0.05"/></geometry><material name="wood"/>
    </visual>
    <collision>
      <origin xyz="0.1 0 -0.025"/>
      <geometry><box size="1.3 1.2 0.05"/></geometry>
    </collision>
  </link>

  <!-- Oblique, from the bottom side: from straight above, a tower would show only its top. -->
  <joint name="camera_mount" type="fixed">
    <parent link="table"/><child link="camera_optical_frame"/>
    <origin xyz="-0.5 0 0.85" rpy="-2.617993878 0 -1.570796327"/>
  </joint>
  <link name="camera_optical_frame"/>

  <joint name="base_mount" type="fixed">
    <parent link="table"/><child link="base_link"/>
    <origin xyz="0.5 0 0" rpy="0 0 3.141592654"/>
  </joint>
  <link name="base_link"/>
  <joint name="base_link-base_link_inertia" type="fixed">
    <parent link="base_link"/><child link="base_link_inertia"/>
    <origin rpy="0 0 3.141592654"/>
  </joint>
  <link name="base_link_inertia">
    <inertial>
      <origin xyz="0 0 0.045"/><mass value="4.0"/>
      <inertia ixx="0.008" iyy="0.008" izz="0.011" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.045"/>
      <geometry><cylinder radius="0.074" length="0.09"/></geometry><material name="rubber"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.045"/>
      <geometry><cylinder radius="0.074" length="0.09"/></geometry>
    </collision>
  </link>

  <joint name="shoulder_pan_joint" type="revolute">
    <parent link="base_link_inertia"/><child link="shoulder_link"/>
    <origin xyz="0 0 0.1625"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.283185" upper="6.283185" effort="150" velocity="3.141593"/>
  </joint>
  <link name="shoulder_link">
    <inertial>
      <origin xyz="0 0 0"/><mass value="3.761"/>
      <inertia ixx="0.0095" iyy="0.0095" izz="0.0068" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0"/>
      <geometry><cylinder radius="0.06" length="0.14"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin xyz="0 0 0"/>
      <geometry><cylinder radius="0.06" length="0.14"/></geometry>
    </collision>
  </link>

  <joint name="shoulder_lift_joint" type="revolute">
    <parent link="shoulder_link"/><child link="upper_arm_link"/>
    <origin rpy="1.570796327 0 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.283185" upper="6.283185" effort="150" velocity="3.141593"/>
  </joint>
  <link name="upper_arm_link">
    <inertial>
      <origin xyz="-0.2125 0 0.138"/><mass value="8.058"/>
      <inertia ixx="0.0118" iyy="0.127" izz="0.127" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.13"/>
      <geometry><cylinder radius="0.06" length="0.14"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.13"/>
      <geometry><cylinder radius="0.06" length="0.14"/></geometry>
    </collision>
    <visual>
      <origin xyz="-0.2125 0 0.138" rpy="0 1.570796327 0"/>
      <geometry><cylinder radius="0.046" length="0.425"/></geometry><material name="aluminium"/>
    </visual>
    <collision>
      <origin xyz="-0.2125 0 0.138" rpy="0 1.570796327 0"/>
      <geometry><cylinder radius="0.046" length="0.425"/></geometry>
    </collision>
    <visual>
      <origin xyz="-0.425 0 0.13"/>
      <geometry><cylinder radius="0.058" length="0.13"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin xyz="-0.425 0 0.13"/>
      <geometry><cylinder radius="0.058" length="0.13"/></geometry>
    </collision>
  </link>

  <joint name="elbow_joint" type="revolute">
    <parent link="upper_arm_link"/><child link="forearm_link"/>
    <origin xyz="-0.425 0 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-3.141593" upper="3.141593" effort="150" velocity="3.141593"/>
  </joint>
  <link name="forearm_link">
    <inertial>
      <origin xyz="-0.1961 0 0.007"/><mass value="2.846"/>
      <inertia ixx="0.0023" iyy="0.0376" izz="0.0376" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.01"/>
      <geometry><cylinder radius="0.054" length="0.11"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.01"/>
      <geometry><cylinder radius="0.054" length="0.11"/></geometry>
    </collision>
    <visual>
      <origin xyz="-0.1961 0 0.007" rpy="0 1.570796327 0"/>
      <geometry><cylinder radius="0.038" length="0.3922"/></geometry><material name="aluminium"/>
    </visual>
    <collision>
      <origin xyz="-0.1961 0 0.007" rpy="0 1.570796327 0"/>
      <geometry><cylinder radius="0.038" length="0.3922"/></geometry>
    </collision>
    <visual>
      <origin xyz="-0.3922 0 0.02"/>
      <geometry><cylinder radius="0.04" length="0.12"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin xyz="-0.3922 0 0.02"/>
      <geometry><cylinder radius="0.04" length="0.12"/></geometry>
    </collision>
  </link>

  <joint name="wrist_1_joint" type="revolute">
    <parent link="forearm_link"/><child link="wrist_1_link"/>
    <origin xyz="-0.3922 0 0.1333"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.283185" upper="6.283185" effort="28" velocity="3.141593"/>
  </joint>
  <link name="wrist_1_link">
    <inertial>
      <origin xyz="0 0 0"/><mass value="1.37"/>
      <inertia ixx="0.0019" iyy="0.0011" izz="0.0019" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin rpy="1.570796327 0 0"/>
      <geometry><cylinder radius="0.04" length="0.11"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin rpy="1.570796327 0 0"/>
      <geometry><cylinder radius="0.04" length="0.11"/></geometry>
    </collision>
  </link>

  <joint name="wrist_2_joint" type="revolute">
    <parent link="wrist_1_link"/><child link="wrist_2_link"/>
    <origin xyz="0 -0.0997 0" rpy="1.570796327 0 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.283185" upper="6.283185" effort="28" velocity="3.141593"/>
  </joint>
  <link name="wrist_2_link">
    <inertial>
      <origin xyz="0 0 0"/><mass value="1.3"/>
      <inertia ixx="0.0018" iyy="0.001" izz="0.0018" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin rpy="1.570796327 0 0"/>
      <geometry><cylinder radius="0.04" length="0.11"/></geometry><material name="cap"/>
    </visual>
    <collision>
      <origin rpy="1.570796327 0 0"/>
      <geometry><cylinder radius="0.04" length="0.11"/></geometry>
    </collision>
  </link>

  <joint name="wrist_3_joint" type="revolute">
    <parent link="wrist_2_link"/><child link="wrist_3_link"/>
    <origin xyz="0 0.0996 0" rpy="1.570796327 3.141592654 3.141592654"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.283185" upper="6.283185" effort="28" velocity="3.141593"/>
  </joint>
  <link name="wrist_3_link">
    <inertial>
      <origin xyz="0 0 -0.022"/><mass value="0.365"/>
      <inertia ixx="0.00018" iyy="0.00018" izz="0.00024" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 -0.022"/>
      <geometry><cylinder radius="0.036" length="0.044"/></geometry><material name="aluminium"/>
    </visual>
    <collision>
      <origin xyz="0 0 -0.022"/>
      <geometry><cylinder radius="0.036" length="0.044"/></geometry>
    </collision>
  </link>
  <joint name="wrist_3-flange" type="fixed">
    <parent link="wrist_3_link"/><child link="flange"/>
    <origin rpy="0 -1.570796327 -1.570796327"/>
  </joint>
  <link name="flange"/>
  <joint name="flange-tool0" type="fixed">
    <parent link="flange"/><child link="tool0"/>
    <origin rpy="1.570796327 0 1.570796327"/>
  </joint>
  <link name="tool0"/>

  <!-- Long and thin, to reach into a bowl or beside a tower. -->
  <joint name="tool_mount" type="fixed">
    <parent link="tool0"/><child link="suction_tube"/>
    <origin xyz="0 0 0"/>
  </joint>
  <link name="suction_tube">
    <inertial>
      <origin xyz="0 0 0.05"/><mass value="0.15"/>
      <inertia ixx="0.0003" iyy="0.0003" izz="1e-05" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.075"/>
      <geometry><cylinder radius="0.006" length="0.15"/></geometry><material name="aluminium"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.075"/>
      <geometry><cylinder radius="0.006" length="0.15"/></geometry>
    </collision>
  </link>
  <!-- The origin is the middle of the cup's lip; z points out of the cup. -->
  <joint name="cup_mount" type="fixed">
    <parent link="suction_tube"/><child link="suction_cup"/>
    <origin xyz="0 0 0.19"/>
  </joint>
  <link name="suction_cup">
    <inertial>
      <origin xyz="0 0 -0.022"/><mass value="0.05"/>
      <inertia ixx="1e-05" iyy="1e-05" izz="3e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 -0.022"/>
      <geometry><cylinder radius="0.01" length="0.044"/></geometry><material name="rubber"/>
    </visual>
    <collision>
      <origin xyz="0 0 -0.022"/>
      <geometry><cylinder radius="0.01" length="0.044"/></geometry>
    </collision>
  </link>
</robot>
