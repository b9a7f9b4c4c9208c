slidestop_tool(cantstop-train learner.cpp main.cpp self_play.cpp training.cpp variety.cpp)
target_link_libraries(cantstop-train PRIVATE cantstop-internals)
# Lets the square roots in the learner's step use vector instructions.
target_compile_options(cantstop-train PRIVATE -fno-math-errno)
