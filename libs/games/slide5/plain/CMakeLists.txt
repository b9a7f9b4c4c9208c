slidestop_library(slide5-plain board.cpp prompts.cpp)
target_link_libraries(slide5-plain PUBLIC plain slide5-tutor)
target_include_directories(slide5-plain PRIVATE ../src)
