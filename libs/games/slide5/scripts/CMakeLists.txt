slidestop_library(slide5-scripts scripts.cpp solve.cpp)
target_link_libraries(slide5-scripts PUBLIC commands-scripts PRIVATE slide5-tutor)
