slidestop_library(curses
  USES base os controller view
  SOURCES
    src/crash_guard.cpp
    src/curses_screen.cpp
    src/decoder.cpp
    src/disputed_width.cpp
    src/environment.cpp
    src/sequences.cpp
    src/terminal.cpp
    src/terminal_input.cpp
    src/terminfo.cpp)

set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
# The ncurses of macOS is too old, and Homebrew keeps its own off the usual paths.
if(APPLE)
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
endif()
find_package(Curses REQUIRED)
list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "form") # FindCurses adds this, and we do not use it.
target_link_libraries(curses PRIVATE ${CURSES_LIBRARIES})
target_include_directories(curses SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_compile_definitions(curses PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
# <term.h> makes macros of everyday words such as `columns`.
set_source_files_properties(src/environment.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
