# Files
slidestop_tool(storage-bench storage_bench.cpp)
target_link_libraries(storage-bench PRIVATE storage)
target_include_directories(storage-bench PRIVATE .. ${PROJECT_SOURCE_DIR}/libs/storage/src)

# The network
slidestop_tool(net-load net_load.cpp)
target_link_libraries(net-load PRIVATE net fmt::fmt)
target_include_directories(net-load PRIVATE ..)

# Screens
if(TARGET harness)
  slidestop_tool(screen-bench screen_bench.cpp screen_footprint.cpp screen_kills.cpp
                              screen_monkey.cpp screen_times.cpp)
  target_link_libraries(screen-bench PRIVATE harness)
endif()
