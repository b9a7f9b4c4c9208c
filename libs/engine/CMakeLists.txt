slidestop_library(engine
  src/advice.cpp)
target_link_libraries(engine PUBLIC rules Threads::Threads)

include(src/slide5/sources.cmake)

include(src/cantstop/sources.cmake)
