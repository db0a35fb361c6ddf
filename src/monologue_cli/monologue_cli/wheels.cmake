# The ROS wheels' CMake files name include folders of the machine that built them, and CMake refuses
# a folder that isn't there. They are dropped in memory, since the venv may not be ours to write to.
function(forget_missing_include_folders)
  get_directory_property(targets IMPORTED_TARGETS)
  list(FILTER targets INCLUDE REGEX "__rosidl_generator_py$")
  foreach(target IN LISTS targets)
    get_property(folders TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    list(FILTER folders EXCLUDE REGEX "^/opt/python/")
    set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${folders})
  endforeach()
endfunction()

cmake_language(DEFER CALL forget_missing_include_folders)
