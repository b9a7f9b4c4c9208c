slidestop_test(net guards_test.cpp recovery_test.cpp table_test.cpp)
target_link_libraries(net-test PRIVATE fake-server)

slidestop_script_test(net-programs programs)
slidestop_script_test(ssh ssh)
