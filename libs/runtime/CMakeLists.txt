# Tests of the menus ask the real engines through this, with no threads.
slidestop_library(consult src/consult.cpp)
target_link_libraries(consult PUBLIC engine play)

slidestop_library(runtime
  src/full_screen.cpp
  src/guest_room.cpp
  src/launch.cpp
  src/line_by_line.cpp
  src/loop.cpp
  src/run.cpp
  src/serve.cpp
  src/stay.cpp
  src/thinker.cpp
  src/venue.cpp
  src/wire.cpp
  src/world.cpp)
target_link_libraries(runtime PUBLIC consult menus PRIVATE commands plain storage terminal)
