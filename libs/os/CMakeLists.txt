slidestop_library(os
  src/clock.cpp
  src/descriptor.cpp
  src/line_buffer.cpp
  src/portable.cpp
  src/signals.cpp
  src/watchlist.cpp
  src/worker.cpp)
target_link_libraries(os PUBLIC rules Threads::Threads)
