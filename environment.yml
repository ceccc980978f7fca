# The whole toolchain. ./run creates it in the user's cache folder, keyed by a hash of this file.
channels:
  - conda-forge
dependencies:
  # conda-forge's Emscripten 4.0.9 comes with a Binaryen too old for it: optimised links fail on
  # --no-stack-ir. This version brings clang 19, which also makes the native builds.
  - emscripten=3.1.58
  - clang-tools=19.1
  - compiler-rt=19.1
  - nodejs=26
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - glm=1.0
  - nlohmann_json=3.12
  - cli11=2.7
  - gtest=1.18
  - benchmark=1.9
