# Files
slidestop_tool(storage-bench storage_bench.cpp)
target_link_libraries(storage-bench PRIVATE storage)
target_include_directories(storage-bench PRIVATE .. ${PROJECT_SOURCE_DIR}/libs/storage/src)

# Screens
if(TARGET harness)
  slidestop_tool(screen-bench screen_bench.cpp screen_footprint.cpp screen_kills.cpp
                              screen_monkey.cpp screen_times.cpp)
  target_link_libraries(screen-bench PRIVATE harness)
endif()
