cmake_minimum_required(VERSION 4.0)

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

# Most of a file's compile time goes on its headers, so each folder is compiled as one unit. A
# private name is then seen by the folder's later files too, so give each only one meaning.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

# Sources are found by folder, so that a new game needs no change here.
function(find_sources result)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

function(add_units target)
  target_sources(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    # A notation is no hot code, so it goes with its game's definition and not with the rules.
    string(REPLACE rules/notation.cpp notation.cpp path ${source})
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# The code that searches, simulates and synthesises.
find_sources(hot_sources src/games/*.cpp src/sound/*.cpp)
list(FILTER hot_sources INCLUDE REGEX "^src/sound/|/rules/")
list(FILTER hot_sources EXCLUDE REGEX notation)
add_library(hot OBJECT)
add_units(hot ${hot_sources})
target_include_directories(hot PUBLIC src)
target_include_directories(hot SYSTEM PUBLIC ${libraries})

find_sources(game_sources src/*.cpp)
list(FILTER game_sources EXCLUDE REGEX "^src/(cli|wasm)/")
list(REMOVE_ITEM game_sources ${hot_sources})
add_library(games STATIC)
add_units(games ${game_sources})
target_link_libraries(games PUBLIC hot)

find_sources(cli_sources src/cli/*.cpp)
add_executable(quintet)
add_units(quintet ${cli_sources})
target_link_libraries(quintet PRIVATE games)

# The page fetches the levels, and the command line has them built in.
find_sources(level_files src/games/*/journey/levels.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${level_files})
foreach(path IN LISTS level_files)
  string(REGEX REPLACE "src/games/(.+)/journey/.*" "\\1" game ${path})
  file(READ ${path} text)
  string(APPEND level_texts "if (game == \"${game}\") return R\"(${text})\";\n")
endforeach()
file(CONFIGURE OUTPUT level_texts.cpp @ONLY CONTENT "#include <string_view>
namespace quintet::cli {
std::string_view level_text_of([[maybe_unused]] std::string_view game) {
@level_texts@return {};
}
}")
target_sources(quintet PRIVATE ${PROJECT_BINARY_DIR}/level_texts.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/level_texts.cpp PROPERTIES
                            COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

# The entry points of the page's module and of the workers'.
foreach(side page worker)
  add_library(${side}_exports OBJECT)
  add_units(${side}_exports src/wasm/boundary.cpp src/wasm/${side}.cpp)
  target_link_libraries(${side}_exports PUBLIC games)
endforeach()

# Only those modules link it. It is outside link-time optimisation, which may write new calls to it.
add_library(library OBJECT src/wasm/library.cpp)
target_include_directories(library PRIVATE src)

add_library(drizzle_game OBJECT tests/drizzle/drizzle.cpp)
target_link_libraries(drizzle_game PUBLIC games)
add_library(drizzle_registry OBJECT tests/drizzle/registry.cpp)
target_link_libraries(drizzle_registry PUBLIC games)

if(EMSCRIPTEN)
  # The engine is built for size alone (-Oz), but for the hot code, which needs its inlining.
  target_compile_options(hot PRIVATE -Os)

  # Given only to the compiler: at the link it would have Emscripten build its libraries again.
  target_compile_options(hot PUBLIC -flto)

  # The default stack is 64 KB. Nothing here uses Emscripten's GL, audio or HTML libraries.
  target_link_options(games INTERFACE -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH
                      -sAUTO_NATIVE_LIBRARIES=0)

  # These have no JavaScript glue: web/bridge/instance.ts instantiates them.
  function(add_module name)
    add_executable(${name})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_libraries(${name} PRIVATE library ${ARGN})
    target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                        -sMALLOC=emmalloc LINKER:--wrap=strtod,--wrap=snprintf,--wrap=log2)
  endfunction()

  # The workers' module, and the page's, which is split by game before it is optimised.
  function(add_engine name games)
    add_module(${name}-worker worker_exports ${ARGN})
    add_module(${name}-linked page_exports ${ARGN})
    target_link_options(${name}-linked PRIVATE -O1 --profiling-funcs -Wl,--no-demangle)
    set(split ${PROJECT_SOURCE_DIR}/scripts/split-module.ts)
    add_custom_command(OUTPUT ${name}-page.wasm DEPENDS ${name}-linked ${split}
                       COMMAND node ${split} ${name}-linked.wasm ${name}-page ${games})
    add_custom_target(${name} ALL DEPENDS ${name}-page.wasm ${name}-worker)
  endfunction()
  find_sources(game_ids src/games/*/card.svg)
  list(TRANSFORM game_ids REPLACE "src/games/(.+)/card.svg" "\\1")
  add_engine(engine "${game_ids}")
  add_engine(drizzle drizzle drizzle_game drizzle_registry)

  set(pipes ${PROJECT_SOURCE_DIR}/src/cli/pipes.js)
  target_link_options(quintet PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                      --pre-js=${pipes})
  set_target_properties(quintet PROPERTIES LINK_DEPENDS ${pipes})
  file(WRITE ${PROJECT_BINARY_DIR}/package.json [[{"type": "commonjs"}]])
else()
  find_package(GTest CONFIG REQUIRED)
  find_sources(support_sources tests/support/*.cpp)
  add_library(support OBJECT)
  add_units(support ${support_sources})
  target_include_directories(support PUBLIC tests)
  target_link_libraries(support PUBLIC games)

  find_sources(test_sources tests/*_test.cpp)
  add_executable(quintet_tests)
  add_units(quintet_tests ${test_sources})
  target_link_libraries(quintet_tests PRIVATE support drizzle_game GTest::gtest_main)

  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize-coverage")
    find_sources(fuzz_sources tests/fuzz/*.cpp)
    add_executable(quintet_fuzz)
    add_units(quintet_fuzz ${fuzz_sources})
    target_link_libraries(quintet_fuzz PRIVATE support drizzle_game)
    target_link_options(quintet_fuzz PRIVATE -fsanitize=fuzzer)
  endif()

  find_sources(tune_sources bench/tune/*.cpp)
  add_executable(quintet_tune)
  add_units(quintet_tune ${tune_sources})
  target_include_directories(quintet_tune PRIVATE bench)
  target_link_libraries(quintet_tune PRIVATE games)

  find_sources(audit_sources bench/audit/*.cpp)
  add_executable(quintet_audit tests/support/english.cpp)
  add_units(quintet_audit ${audit_sources})
  target_include_directories(quintet_audit PRIVATE bench tests)
  target_link_libraries(quintet_audit PRIVATE games)

  find_package(benchmark CONFIG REQUIRED)
  add_executable(quintet_bench bench/games.cpp)
  target_include_directories(quintet_bench PRIVATE tests)
  target_link_libraries(quintet_bench PRIVATE games benchmark::benchmark)
endif()
