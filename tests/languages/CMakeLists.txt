slidestop_test(languages choosing_test.cpp plain_test.cpp screens_test.cpp tracer.cpp walk.cpp)
target_link_libraries(languages-test PRIVATE drivers)
target_include_directories(languages-test PRIVATE ${PROJECT_SOURCE_DIR}/libs/i18n/src)
