#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/field.hpp"
#include "core/json.hpp"

// What the files that players keep and send have in common.
namespace quintet {

/// The version of every record and file. See docs/stored-data.md before changing it.
constexpr int kFormat = 3;

/// Room for the largest export, even when it is indented and in UTF-16.
constexpr std::size_t kMostFileBytes = std::size_t{8} << 20U;

enum class FileKind : std::uint8_t { Export, Replay };

/// Reads JSON however an editor saved it. These throw BadInput.
Json parse_file(std::string_view bytes);
FileKind kind_of_file(const Field& file);
void expect_file(const Field& file, FileKind kind);

/// Throws NewerInput unless this release can read the record's `format`.
void check_format(const Field& record);

void label_file(Json& file, FileKind kind);

}  // namespace quintet
