slidestop_library(cantstop-plain board.cpp choices.cpp prompts.cpp)
target_link_libraries(cantstop-plain PUBLIC plain cantstop-tutor)
