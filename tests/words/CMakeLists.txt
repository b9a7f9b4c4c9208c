slidestop_test(words catalogues_test.cpp keyboard_test.cpp language_test.cpp lines_test.cpp)
target_link_libraries(words-test PRIVATE words)
target_include_directories(words-test PRIVATE ${PROJECT_SOURCE_DIR}/libs/words/src)
