# CTest runs each fuzzer briefly, from a seed. For a long run, give it the options below, but -max_total_time=600 in
# place of -seed and -runs.

# The fuzzers are guided by the library's coverage, and not by that of the naive loops. Comparisons and the stack's
# depth are not traced: they show addresses, so one seed would give another run each time.
target_compile_options(restride PRIVATE -fsanitize=fuzzer-no-link
                                        -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
target_link_options(restride INTERFACE -fsanitize=fuzzer-no-link)

function(add_fuzzer name runs)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE properties)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME ${name} COMMAND ${name} -seed=1 -use_cmp=0 -runs=${runs} ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS fuzz)
endfunction()

add_fuzzer(fuzz_ops 3000 -len_control=0 -max_len=256)
add_fuzzer(fuzz_slice_text 20000 -dict=${CMAKE_CURRENT_SOURCE_DIR}/slice_text.dict)
add_fuzzer(fuzz_formula 20000 -dict=${CMAKE_CURRENT_SOURCE_DIR}/formula.dict)
