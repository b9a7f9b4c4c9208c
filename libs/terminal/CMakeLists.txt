set(CURSES_NEED_NCURSES ON)
# macOS builds wide characters into its one ncurses library.
if(NOT APPLE)
  set(CURSES_NEED_WIDE ON)
endif()
find_package(Curses REQUIRED)
list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "form") # Unused, and every library delays the start.

slidestop_library(terminal
  src/crash_guard.cpp
  src/curses_output.cpp
  src/decoder.cpp
  src/terminal.cpp)
target_compile_definitions(terminal PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
target_include_directories(terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(terminal PUBLIC view PRIVATE ${CURSES_LIBRARIES})
