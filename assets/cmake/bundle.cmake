# The target `bundle` is slide-stop made from a few very large files, for the first apps/play.
# Built room by room, the compiler reads the standard library and makes its vectors and strings
# again for every room. Bundling spares it that, but then any edit costs half of the build.

add_executable(bundle EXCLUDE_FROM_ALL)
set_target_properties(bundle PROPERTIES OUTPUT_NAME slide-stop UNITY_BUILD OFF
                                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bundle)
# Link-time optimisation would lose the assets, which the assembler takes in.
target_compile_options(bundle PRIVATE -fno-lto -pipe
                       $<TARGET_PROPERTY:cantstop-internals,INTERFACE_COMPILE_OPTIONS>)
find_package(Iconv REQUIRED)
target_link_libraries(bundle PRIVATE curses Iconv::Iconv SlideStop::utf8proc Threads::Threads)
slidestop_start_quickly(bundle)

# GCC spends a tenth of its time on collecting garbage, which is a waste where memory is plentiful.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND megabytes GREATER 6000)
  target_compile_options(bundle PRIVATE --param=ggc-min-heapsize=1400000)
endif()

# slidestop_bundle(NAME OPTIONS FLAGS... OF TARGETS...): one file with the sources of those targets.
function(slidestop_bundle name)
  cmake_parse_arguments(PARSE_ARGV 1 bundle "" "" "OPTIONS;OF")
  set(file ${PROJECT_BINARY_DIR}/bundle/${name}.cpp)
  set(includes "")
  foreach(target IN LISTS bundle_OF)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
      string(APPEND includes "#include \"${source}\"\n")
    endforeach()
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
      set_property(TARGET bundle APPEND PROPERTY ${property} $<TARGET_PROPERTY:${target},${property}>)
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT ${file} CONTENT "${includes}" @ONLY)
  set_property(SOURCE ${file} PROPERTY COMPILE_OPTIONS "$<$<CONFIG:Release>:${bundle_OPTIONS}>")
  target_sources(bundle PRIVATE ${file})
endfunction()

# Code outside the inner loops does not miss these passes, which take about a seventh of its build.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(cold_options -fno-lifetime-dse -fstack-reuse=none -fira-algorithm=priority -fira-region=one
                   -fno-tree-fre -fno-tree-dse -fno-dse -fno-forward-propagate -fno-cprop-registers
                   -fno-guess-branch-probability)
endif()

# They begin in this order, and are cut so that two cores finish together.
slidestop_bundle(upper OPTIONS ${cold_options}
                 OF view words menus controller plain commands runtime slide5-tutor slide5-screen
                    slide5-plain cantstop-tutor cantstop-screen cantstop-plain tui slide-stop terminal)
slidestop_bundle(lower OPTIONS ${cold_options} OF rules engine os play storage net consult)
slidestop_bundle(hot OPTIONS ${SLIDESTOP_OPTIMISED}
                 OF rules-core engine-cantstop view-cells terminal-frame slide5-screen-pixels)
slidestop_bundle(hottest OPTIONS -O3 OF engine-slide5)
