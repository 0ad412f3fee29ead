add_executable(module arguments.cpp array_memory.cpp classes.cpp message.cpp)
target_link_libraries(module PRIVATE restride embind)
target_compile_options(module PRIVATE -Wall -Wextra)
target_link_options(
  module
  PRIVATE
  # Ready at once, from bytes that the caller passes in, and with no eval.
  -sMODULARIZE
  -sWASM_ASYNC_COMPILATION=0
  -sINCOMING_MODULE_JS_API=wasmBinary
  -sENVIRONMENT=web,worker
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  # Engines compile a function when it is first called, so one that has swallowed its callees slows a first call.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60
  -sTEXTDECODER=0
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore
  # The workspace and a little more. Memory never grows, so views of it never detach.
  -sINITIAL_MEMORY=9MB
  -sSTACK_SIZE=256KB
  -sMALLOC=emmalloc)
