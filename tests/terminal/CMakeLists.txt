slidestop_test(terminal decoder_test.cpp)
target_link_libraries(terminal-test PRIVATE terminal)
