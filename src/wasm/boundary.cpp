#include "wasm/boundary.hpp"

#include <utility>

namespace quintet {

std::string& inbox() {
  static std::string text;
  return text;
}

const char* hand_over(std::string text) {
  static std::string reply;
  reply = std::move(text);
  return reply.c_str();
}

extern "C" {

/// Room for `size` bytes of text, which the next call reads.
EXPORT(inbox) char* quintet_inbox(int size) {
  inbox().resize(size);
  return inbox().data();
}
}

}  // namespace quintet
