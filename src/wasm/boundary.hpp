#pragma once

#include <string>

// What both modules' entry points share. web/bridge/instance.ts is its other side.
//
// Text crosses as zero-terminated UTF-8. A pointer that we return is good until the next call.

#ifdef __wasm__
#define EXPORT(name) [[clang::export_name(#name)]]
#define IMPORT(name) [[clang::import_module("host"), clang::import_name(#name)]]
#else
#define EXPORT(name)
#define IMPORT(name)
#endif

namespace quintet {

/// The text that the host has last handed in.
std::string& inbox();

const char* hand_over(std::string text);

}  // namespace quintet
