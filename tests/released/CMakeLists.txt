# What earlier releases documented and stored. A failure here means that a promise is broken.

slidestop_script_test(released-commands commands)
slidestop_script_test(released-files files)
slidestop_script_test(released-home home)
slidestop_script_test(signatures signatures)
