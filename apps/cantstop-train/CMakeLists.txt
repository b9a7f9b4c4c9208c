slidestop_tool(cantstop-train learner.cpp main.cpp self_play.cpp training.cpp exploration.cpp)
slidestop_see_inside(cantstop-train engine)
# Lets the square roots in the learner's step use vector instructions.
target_compile_options(cantstop-train PRIVATE -fno-math-errno)
