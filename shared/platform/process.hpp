#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>

namespace leyline::platform {

// Call it first. Output is then UTF-8, reaches the terminal that started a windowed program, and a closed pipe is an
// error and not a death.
void prepare_standard_streams();
[[nodiscard]] bool is_terminal(std::FILE* stream);

[[nodiscard]] std::uint32_t process_id();

// Under sudo, the person and not the account that they borrowed.
[[nodiscard]] std::string user_name();

// As the system has it: "ru_RU.UTF-8", "ru-RU", or empty.
[[nodiscard]] std::string user_locale();

[[nodiscard]] std::chrono::nanoseconds thread_cpu_time();
[[nodiscard]] std::chrono::nanoseconds process_cpu_time();

[[nodiscard]] std::uint64_t resident_bytes();
[[nodiscard]] std::uint64_t peak_resident_bytes();

// Hands what the heap no longer uses back to the system.
void return_free_memory();

// Call it before starting threads. A heap that grows by pages waits each time for any thread that is mapping memory,
// which a password's hash does for several ticks. What is not used takes no memory.
void grow_heaps_in_large_steps();

// For a thread without a deadline. It then interrupts no other when it wakes, and gets less of a core that it shares.
void lower_thread_priority();

}  // namespace leyline::platform
