slidestop_test(os os_test.cpp)
target_link_libraries(os-test PRIVATE os)
