#include "record/files.hpp"

#include <array>
#include <string>

#include "core/bad_input.hpp"
#include "core/encoding.hpp"

namespace quintet {
namespace {

constexpr std::array<std::string_view, 2> kKindIds{"export", "replay"};

/// The format in which a replay last changed, so that a friend who has not updated can watch it.
constexpr int kReplayFormat = 2;

}  // namespace

Json parse_file(std::string_view bytes) {
  if (bytes.size() > kMostFileBytes) {
    throw BadInput("longer than the limit of " + std::to_string(kMostFileBytes) + " bytes");
  }
  if (bytes.empty()) {
    throw BadInput("it is empty");
  }
  return Json::parse(as_utf8(bytes, kMostFileBytes), kMostFileBytes);
}

FileKind kind_of_file(const Field& file) {
  const std::optional<Field> kind = file.is_object() ? file.find("quintet") : std::nullopt;
  if (!kind) {
    throw BadInput("it is neither an export nor a replay from Quintet");
  }
  check_format(file);
  return static_cast<FileKind>(kind->choice(kKindIds));
}

void expect_file(const Field& file, FileKind kind) {
  if (kind_of_file(file) != kind) {
    throw BadInput(kind == FileKind::Replay ? "it is an export, not a replay"
                                            : "it is a replay, not an export");
  }
}

void check_format(const Field& record) {
  if (record["format"].integer64(1) > kFormat) {
    throw NewerInput();
  }
}

void label_file(Json& file, FileKind kind) {
  file.set("quintet", kKindIds[static_cast<std::size_t>(kind)]);
  file.set("format", kind == FileKind::Replay ? kReplayFormat : kFormat);
}

}  // namespace quintet
