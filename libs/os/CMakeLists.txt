slidestop_library(os
  USES base
  SOURCES
    src/atomic_file.cpp
    src/clock.cpp
    src/descriptor.cpp
    src/files.cpp
    src/parallel.cpp
    src/poll_set.cpp
    src/portable.cpp
    src/ready_set.cpp
    src/signals.cpp
    src/worker.cpp)

target_link_libraries(os PRIVATE Threads::Threads)

# musl gives a thread only 128 KB of stack, unless the program's header asks for more.
if(LINUX)
  target_link_options(os INTERFACE LINKER:-z,stack-size=8388608)
endif()
