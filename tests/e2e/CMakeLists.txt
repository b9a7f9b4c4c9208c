find_path(VTERM_INCLUDE_DIR vterm.h)
find_library(VTERM_LIBRARY vterm)
find_program(TIC_PROGRAM tic)
if(NOT (LINUX AND VTERM_INCLUDE_DIR AND VTERM_LIBRARY AND TIC_PROGRAM))
  message(STATUS "Leaving out the e2e tests, which need Linux, libvterm and tic")
  return()
endif()

set(terminfo ${CMAKE_CURRENT_BINARY_DIR}/terminfo)
add_custom_command(
  OUTPUT ${terminfo}/compiled
  COMMAND ${CMAKE_COMMAND} -E make_directory ${terminfo}
  COMMAND ${TIC_PROGRAM} -x -o ${terminfo} ${CMAKE_CURRENT_SOURCE_DIR}/terminals.ti
  COMMAND ${CMAKE_COMMAND} -E touch ${terminfo}/compiled
  DEPENDS terminals.ti
  COMMENT "Compiling the test terminals")

add_library(faulty-disk MODULE harness/faulty_disk.cpp)
target_link_libraries(faulty-disk PRIVATE ${CMAKE_DL_LIBS})
# It is loaded before any sanitizer has started.
target_compile_options(faulty-disk PRIVATE -fno-sanitize=all)
target_link_options(faulty-disk PRIVATE -fno-sanitize=all)
slidestop_warnings(faulty-disk)

add_library(harness STATIC harness/home.cpp harness/mirror.cpp harness/process.cpp
                           harness/screen.cpp harness/window.cpp ${terminfo}/compiled)
target_include_directories(harness PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/libs/runtime/src)
target_include_directories(harness SYSTEM PRIVATE ${VTERM_INCLUDE_DIR})
target_link_libraries(harness PUBLIC cli drivers engine fake-network storage tui view PRIVATE curses ${VTERM_LIBRARY})
target_compile_definitions(harness PRIVATE PROGRAMS_FOLDER="$<TARGET_FILE_DIR:slide5-tui>"
                                           FAULTY_DISK="$<TARGET_FILE:faulty-disk>"
                                           TERMINFO_FOLDER="${terminfo}")
add_dependencies(harness slide-stop slide5-tui cantstop-tui faulty-disk)
slidestop_warnings(harness)

slidestop_test(e2e display_test.cpp exit_test.cpp front_ends_test.cpp games_test.cpp
                   input_test.cpp one_press_test.cpp queries_test.cpp saving_test.cpp)
target_link_libraries(e2e-test PRIVATE harness)
string(COMPARE EQUAL "${SLIDESTOP_SANITIZE}" thread has_thread_sanitizer)
target_compile_definitions(e2e-test PRIVATE HAS_THREAD_SANITIZER=${has_thread_sanitizer})

slidestop_test(curses-screen curses_screen_test.cpp)
target_link_libraries(curses-screen-test PRIVATE harness)
target_compile_definitions(curses-screen-test PRIVATE TERMINFO_FOLDER="${terminfo}")
slidestop_see_inside(curses-screen-test curses)
