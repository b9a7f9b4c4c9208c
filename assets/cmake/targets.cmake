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
  slidestop_warnings(${name})
endfunction()

# slidestop_embed(TARGET FUNCTION FILE): compiles assets/FILE into TARGET, aligned to 64 bytes.
# Declare it where it is used: namespace slidestop::assets { std::string_view FUNCTION(); }
function(slidestop_embed target function file)
  set(input ${PROJECT_SOURCE_DIR}/assets/${file})
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/assets/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DFUNCTION=${function} -P ${script}
    DEPENDS ${input} ${script}
    COMMENT "Embedding assets/${file}")
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
