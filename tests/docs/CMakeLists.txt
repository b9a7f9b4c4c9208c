slidestop_script_test(docs-examples examples)
slidestop_script_test(docs-references references)
slidestop_script_test(docs-checkers checkers)

# The C++ examples must be built as the libraries were.
if(SLIDESTOP_SANITIZE)
  set(sanitize -fsanitize=${SLIDESTOP_SANITIZE})
endif()
set_tests_properties(docs-examples PROPERTIES ENVIRONMENT
                     "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS} ${sanitize}")

get_property(tools GLOBAL PROPERTY SLIDESTOP_TOOL_NAMES)
list(JOIN tools " " tools)
set_tests_properties(docs-references docs-checkers PROPERTIES LABELS setup ENVIRONMENT "TOOLS=${tools}")
