# Slide-5

# Can't Stop
foreach(check strength)
  slidestop_tool(cantstop-${check} cantstop_${check}.cpp)
  target_link_libraries(cantstop-${check} PRIVATE cantstop-internals)
endforeach()

# Files

# Screens
