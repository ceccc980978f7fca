cmake_minimum_required(VERSION 3.28)

# Linking a test program would build Emscripten's system libraries before we could say so.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(Quintet LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
  # Indices are ints, as coordinates are; the sanitize build checks every one against its bounds.
  -Wno-sign-conversion
  # Descriptor structs are written with only the fields that differ from their defaults.
  -Wno-missing-designated-field-initializers
  # A fused multiply-add rounds differently, and native and wasm results must be bit-identical.
  -ffp-contract=off)

# The header-only libraries are linked into a folder of their own. find_package(glm) refuses a
# 32-bit target, and the toolchain's whole include folder would leak native headers into wasm.
set(libraries ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${libraries})
foreach(library glm nlohmann CLI)
  file(CREATE_LINK ${QUINTET_TOOLCHAIN}/include/${library} ${libraries}/${library} SYMBOLIC)
endforeach()

# Sources are found by folder, so that a new game needs no change here.
function(sources_in result)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

sources_in(game_sources src/core src/stage src/sound src/arcade src/games)
add_library(games STATIC ${game_sources})
target_include_directories(games PUBLIC src)
target_include_directories(games SYSTEM PUBLIC ${libraries})

sources_in(cli_sources src/cli)
add_executable(quintet ${cli_sources})
target_link_libraries(quintet PRIVATE games)

sources_in(engine_sources src/wasm)

if(EMSCRIPTEN)
  # The engine is built for size alone (-Oz), but for the code that searches, simulates and
  # synthesises, which needs its inlining.
  file(GLOB hot_sources CONFIGURE_DEPENDS src/games/*/rules/*.cpp src/sound/*.cpp)
  list(FILTER hot_sources EXCLUDE REGEX notation)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -Os)

  # Given only to the compiler: at the link it would have Emscripten build its libraries again.
  target_compile_options(games PUBLIC -flto)

  # The default stack is 64 KB.
  target_link_options(games INTERFACE -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)

  # The page's module has no JavaScript glue: web/bridge/engine.ts instantiates it.
  function(add_engine name)
    add_executable(${name} ${engine_sources} ${ARGN})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_libraries(${name} PRIVATE games)
    target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                        -sMALLOC=emmalloc)
  endfunction()
  add_engine(engine)
  add_engine(drizzle tests/drizzle/drizzle.cpp tests/drizzle/registry.cpp)

  target_link_options(quintet PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  file(WRITE ${PROJECT_BINARY_DIR}/package.json [[{"type": "commonjs"}]])
else()
  # Compiled natively only so that clang-tidy sees it.
  add_library(engine OBJECT ${engine_sources} tests/drizzle/registry.cpp)
  target_link_libraries(engine PRIVATE games)

  find_package(GTest CONFIG REQUIRED)
  sources_in(support_sources tests/support)
  add_library(support OBJECT ${support_sources} tests/drizzle/drizzle.cpp)
  target_include_directories(support PUBLIC tests)
  target_link_libraries(support PUBLIC games)

  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/*_test.cpp)
  add_executable(quintet_tests ${test_sources})
  target_link_libraries(quintet_tests PRIVATE support GTest::gtest_main)

  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize-coverage")
    sources_in(fuzz_sources tests/fuzz)
    add_executable(quintet_fuzz ${fuzz_sources})
    target_link_libraries(quintet_fuzz PRIVATE support)
    target_link_options(quintet_fuzz PRIVATE -fsanitize=fuzzer)
  endif()

  sources_in(tune_sources bench/tune)
  add_executable(quintet_tune ${tune_sources})
  target_include_directories(quintet_tune PRIVATE bench)
  target_link_libraries(quintet_tune PRIVATE games)

  find_package(benchmark CONFIG REQUIRED)
  add_executable(quintet_bench bench/games.cpp)
  target_include_directories(quintet_bench PRIVATE tests)
  target_link_libraries(quintet_bench PRIVATE games benchmark::benchmark)
endif()
