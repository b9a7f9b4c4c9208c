slidestop_test(runtime files_test.cpp threads_test.cpp)
target_include_directories(runtime-test PRIVATE ${PROJECT_SOURCE_DIR}/libs/runtime/src)
target_link_libraries(runtime-test PRIVATE controller runtime)
