slidestop_test(languages choosing_test.cpp plain_test.cpp screens_test.cpp tracer.cpp walk.cpp)
target_link_libraries(languages-test PRIVATE drivers slide5-plain cantstop-plain)
target_include_directories(languages-test PRIVATE ${PROJECT_SOURCE_DIR}/libs/words/src)
