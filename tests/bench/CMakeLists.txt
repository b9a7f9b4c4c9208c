# Slide-5

# Can't Stop
foreach(check coach exact strength)
  slidestop_tool(cantstop-${check} cantstop_${check}.cpp)
  target_link_libraries(cantstop-${check} PRIVATE cantstop-internals)
  target_include_directories(cantstop-${check} PRIVATE ..)
endforeach()

# Files
slidestop_tool(storage-bench storage_bench.cpp)
target_link_libraries(storage-bench PRIVATE storage)

# Screens
