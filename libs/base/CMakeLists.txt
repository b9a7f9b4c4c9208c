slidestop_library(base
  SOURCES
    src/date.cpp
    src/document.cpp
    src/line_buffer.cpp
    src/phrase.cpp
    src/result.cpp
    src/text.cpp
    src/unicode.cpp)

find_package(Iconv REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
target_include_directories(base SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(base PUBLIC fmt::fmt PRIVATE Iconv::Iconv SlideStop::utf8proc)

# For users of the installed libraries, whose headers name std::stop_token.
target_compile_options(base INTERFACE ${standard_library_flags})
target_link_options(base INTERFACE ${standard_library_flags})
