find_package(doctest REQUIRED)

add_library(test-main STATIC support/main.cpp)
target_link_libraries(test-main PUBLIC doctest::doctest)
target_include_directories(test-main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test-main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                            TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(fake-server STATIC support/fake_server.cpp)
target_include_directories(fake-server PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fake-server PUBLIC net engine session)
slidestop_warnings(fake-server)

add_library(fake-network STATIC support/fake_network.cpp)
target_link_libraries(fake-network PUBLIC fake-server app i18n)
slidestop_warnings(fake-network)

# What support/app_driver.hpp and support/screen_driver.hpp need.
add_library(drivers INTERFACE)
target_link_libraries(drivers INTERFACE fake-network os controller view plain tui)

# slidestop_test(NAME SOURCES...): the doctest program NAME-test, known to CTest as NAME.
function(slidestop_test name)
  add_executable(${name}-test ${ARGN})
  target_link_libraries(${name}-test PRIVATE test-main fmt::fmt)
  target_precompile_headers(${name}-test REUSE_FROM precompiled)
  slidestop_warnings(${name}-test)
  add_test(NAME ${name} COMMAND ${name}-test)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SLIDESTOP_NETWORK=loopback)
endfunction()

# slidestop_script_test(NAME SCRIPT ARGUMENTS...): a bash script, with the programs on its PATH.
function(slidestop_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77
                       ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
endfunction()

# In the order of libs/.
add_subdirectory(base)
add_subdirectory(os)
add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(session)
add_subdirectory(i18n)
add_subdirectory(storage)
add_subdirectory(net)
add_subdirectory(app)
add_subdirectory(controller)
add_subdirectory(view)
add_subdirectory(curses)
add_subdirectory(plain)
add_subdirectory(cli)
add_subdirectory(runtime)
add_subdirectory(games/slide5)
add_subdirectory(games/cantstop)

# The product as a whole.
add_subdirectory(languages)
add_subdirectory(e2e)
add_subdirectory(released)
add_subdirectory(install)
add_subdirectory(scripts)

# Tools, and then the docs, which name them.
add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(docs)

