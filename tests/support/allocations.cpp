#include <cstdlib>
#include <new>

#include "support/helpers.hpp"

namespace {
long count = 0;
long deleted = 0;
}  // namespace

long quintet::allocations() {
  return count;
}

long quintet::live_allocations() {
  return count - deleted;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++count;
  return std::malloc(size);
}

void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) {
    throw std::bad_alloc();
  }
  return memory;
}

void operator delete(void* memory) noexcept {
  deleted += memory != nullptr ? 1 : 0;
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}
