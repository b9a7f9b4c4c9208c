slidestop_script_test(docs-examples examples)
slidestop_script_test(docs-references references)
slidestop_script_test(docs-checkers checkers)

get_property(tools GLOBAL PROPERTY SLIDESTOP_TOOL_NAMES)
list(JOIN tools " " tools)
set_tests_properties(docs-references docs-checkers PROPERTIES LABELS setup ENVIRONMENT "TOOLS=${tools}")
