slidestop_test(app online_test.cpp counting_test.cpp exercises_test.cpp profiles_test.cpp results_test.cpp review_test.cpp
               setup_test.cpp title_test.cpp)
target_link_libraries(app-test PRIVATE drivers)
