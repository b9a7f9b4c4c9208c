slidestop_script_test(play-script play)
set_tests_properties(play-script PROPERTIES LABELS setup)
