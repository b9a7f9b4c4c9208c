slidestop_tool(slide5-train main.cpp model.cpp samples.cpp solution.cpp training.cpp)
target_link_libraries(slide5-train PRIVATE slide5-internals)
# The trainer runs where it is built and is never installed, so it may use all of that processor.
target_compile_options(slide5-train PRIVATE -march=native -ffast-math -Wno-psabi)
