slidestop_library(runtime
  src/full_screen.cpp
  src/launch.cpp
  src/line_by_line.cpp
  src/loop.cpp
  src/run.cpp
  src/thinker.cpp
  src/world.cpp)
target_link_libraries(runtime PUBLIC menus PRIVATE commands engine plain storage terminal)
