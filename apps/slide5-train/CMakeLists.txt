slidestop_tool(slide5-train main.cpp model.cpp samples.cpp solution.cpp training.cpp)
slidestop_see_inside(slide5-train engine)
# The trainer runs where it is built and is never installed, so it may use all of that processor.
target_compile_options(slide5-train PRIVATE -ffast-math -Wno-psabi)
if(NOT CMAKE_CROSSCOMPILING)
  target_compile_options(slide5-train PRIVATE -march=native)
endif()
