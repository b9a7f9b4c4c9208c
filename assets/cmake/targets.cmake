# The kinds of target in this project, so that each folder only lists its files and what it uses.

function(slidestop_warnings target)
  # Clang's -Wconversion includes sign conversion and GCC's does not; hold both to the same rule.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                                           $<$<BOOL:${SLIDESTOP_WERROR}>:-Werror>)
endfunction()

# slidestop_library(NAME SOURCES...): SlideStop::NAME, with its public headers in include/NAME/.
function(slidestop_library name)
  add_library(${name} STATIC ${ARGN})
  add_library(SlideStop::${name} ALIAS ${name})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME slidestop-${name})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                     PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/src)
  slidestop_warnings(${name})
endfunction()

# Unrolling the short loops makes Can't Stop's solver as fast as -O3 does, in far less time to build.
# Only GCC has the flag.
set(SLIDESTOP_OPTIMISED -O2)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND SLIDESTOP_OPTIMISED -fpeel-loops)
endif()

# slidestop_optimise(TARGET): for code that a player or a benchmark would otherwise wait for.
function(slidestop_optimise target)
  if(SLIDESTOP_SANITIZE)
    target_compile_options(${target} PRIVATE -O1)
  else()
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${SLIDESTOP_OPTIMISED}>")
  endif()
endfunction()

# slidestop_part(LIBRARY PART SOURCES...): adds sources to a library, as the target LIBRARY-PART.
# They see the library's headers and options, and compile side by side with the rest.
function(slidestop_part library part)
  set(target ${library}-${part})
  add_library(${target} OBJECT ${ARGN})
  foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
    set_property(TARGET ${target} PROPERTY ${property} $<TARGET_PROPERTY:${library},${property}>)
  endforeach()
  target_sources(${library} PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# slidestop_hot_sources(LIBRARY PART SOURCES...): a part that is optimised.
function(slidestop_hot_sources library part)
  slidestop_part(${library} ${part} ${ARGN})
  slidestop_optimise(${library}-${part})
endfunction()

# slidestop_program(NAME SOURCES...): a program for users, in bin/.
function(slidestop_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  slidestop_warnings(${name})
endfunction()

# slidestop_game(NAME SOURCES...): a program for playing.
function(slidestop_game name)
  slidestop_program(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tui)
endfunction()

# slidestop_tool(NAME SOURCES...): a program for developers, in tools/, built when asked for.
function(slidestop_tool name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools
                                           EXCLUDE_FROM_ALL $<NOT:$<BOOL:${SLIDESTOP_TOOLS}>>)
  set_property(GLOBAL APPEND PROPERTY SLIDESTOP_TOOL_NAMES ${name})
  slidestop_optimise(${name})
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
# line with its size and its name. words/embedded.hpp takes them apart.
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
