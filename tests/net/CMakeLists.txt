slidestop_test(net club_test.cpp guards_test.cpp privacy_test.cpp recovery_test.cpp storm_test.cpp table_test.cpp)
target_link_libraries(net-test PRIVATE fake-server os)

slidestop_script_test(net-programs programs)
slidestop_script_test(ssh ssh)
slidestop_script_test(net-namespaces namespaces)
