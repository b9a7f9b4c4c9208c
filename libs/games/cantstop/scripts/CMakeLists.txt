slidestop_library(cantstop-scripts scripts.cpp)
target_link_libraries(cantstop-scripts PUBLIC commands-scripts PRIVATE cantstop-tutor)
