# Makes the target SlideStop::utf8proc, for this build and for users of the installed libraries.
# Debian's utf8proc has no CMake package. Users need only its library, so they may lack the header.
if(NOT TARGET SlideStop::utf8proc)
  find_library(UTF8PROC_LIBRARY NAMES utf8proc libutf8proc.so.3 libutf8proc.so.2 REQUIRED)
  add_library(SlideStop::utf8proc UNKNOWN IMPORTED)
  set_target_properties(SlideStop::utf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_LIBRARY})
endif()
