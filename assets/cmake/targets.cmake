# The kinds of target in this project, so that each folder only lists its files and what it uses.

function(slidestop_warnings target)
  # Clang's -Wconversion includes sign conversion and GCC's does not; hold both to the same rule.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                                           $<$<BOOL:${SLIDESTOP_WERROR}>:-Werror>)
endfunction()

# The standard library and fmt are parsed once, for every library and test.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE fmt::fmt)
target_precompile_headers(precompiled PRIVATE
  <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span>
  <stop_token> <string> <variant> <vector> <fmt/format.h>)

# slidestop_library(NAME USES LIBRARIES... SOURCES FILES...), with its public headers in include/.
# The links are private, so a library can include only the headers of those that it names.
function(slidestop_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "USES;SOURCES")
  add_library(${name} STATIC ${library_SOURCES})
  add_library(SlideStop::${name} ALIAS ${name})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME slidestop-${name})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                     PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE ${library_USES})
  target_precompile_headers(${name} REUSE_FROM precompiled)
  slidestop_warnings(${name})
endfunction()

# slidestop_see_inside(TARGET LIBRARIES...): links a test or a tool to libraries, and lets it include
# all that they can, their private headers too.
function(slidestop_see_inside target)
  target_link_libraries(${target} PRIVATE ${ARGN} fmt::fmt)
  foreach(library IN LISTS ARGN)
    target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
  endforeach()
endfunction()

# slidestop_program(NAME SOURCES...): a program for users, in bin/.
function(slidestop_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  slidestop_warnings(${name})
endfunction()

# slidestop_tool(NAME SOURCES...): a program for developers, in tools/, built when asked for.
function(slidestop_tool name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools
                                           EXCLUDE_FROM_ALL $<NOT:$<BOOL:${SLIDESTOP_TOOLS}>>)
  set_property(GLOBAL APPEND PROPERTY SLIDESTOP_TOOL_NAMES ${name})
  slidestop_warnings(${name})
endfunction()

function(slidestop_embed_directives target function directives inputs)
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  set(contents "")
  foreach(input IN LISTS inputs)
    file(MD5 ${input} hash)
    string(MD5 contents "${contents}${hash}")
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${output} @ONLY)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -fno-lto)
endfunction()

# slidestop_embed(TARGET FUNCTION FILE): compiles assets/FILE into TARGET, aligned to 64 bytes.
# Declare it where it is used: namespace slidestop::assets { std::string_view FUNCTION(); }
function(slidestop_embed target function file)
  set(input ${PROJECT_SOURCE_DIR}/assets/${file})
  slidestop_embed_directives(${target} ${function} ".incbin \"${input}\"" "${input}")
endfunction()

# slidestop_embed_all(TARGET FUNCTION PATTERN): the same for every file that matches, each after a
# line with its size and its name. base/embedded.hpp takes them apart.
function(slidestop_embed_all target function pattern)
  file(GLOB inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/${pattern})
  set(directives "")
  foreach(input IN LISTS inputs)
    file(SIZE ${input} size)
    cmake_path(GET input STEM name)
    string(APPEND directives ".ascii \"${size} ${name}\\n\"\n.incbin \"${input}\"\n")
  endforeach()
  slidestop_embed_directives(${target} ${function} "${directives}" "${inputs}")
endfunction()
