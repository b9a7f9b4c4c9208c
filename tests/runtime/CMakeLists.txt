slidestop_test(runtime world_test.cpp)
target_include_directories(runtime-test PRIVATE ${PROJECT_SOURCE_DIR}/libs/runtime/src)
target_link_libraries(runtime-test PRIVATE commands engine tui)
