#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// As much of a DNS message (RFC 1035, RFC 6762) as finding a service takes.
namespace leyline::dns {

inline constexpr std::size_t kLargestMessageBytes = 9000;

enum class Type : std::uint16_t { Address = 1, Pointer = 12, Text = 16, Service = 33, Any = 255 };

// In small letters and as on the wire, uncompressed: each label after its length, and then a zero.
using Name = std::string;

// The label has 1 to 63 bytes.
[[nodiscard]] Name name_under(std::string_view label, const Name& parent = Name(1, '\0'));
[[nodiscard]] Name parent_of(const Name& name);

struct Question {
    Name name;
    Type type = Type::Any;

    friend bool operator==(const Question&, const Question&) = default;
};

struct Record {
    Name name;
    Type type = Type::Any;
    std::uint32_t seconds_to_live = 0;
    bool replaces_cached = false;

    std::uint32_t address = 0;       // of an Address
    Name target;                     // of a Pointer or a Service
    std::uint16_t port = 0;          // of a Service
    std::vector<std::string> texts;  // of a Text, each of at most 255 bytes

    friend bool operator==(const Record&, const Record&) = default;
};

struct Message {
    std::uint16_t id = 0;
    bool response = false;
    std::vector<Question> questions;
    std::vector<Record> records;  // of every section

    friend bool operator==(const Message&, const Message&) = default;
};

// Nothing for what is damaged, too large, or neither a plain query nor its answer.
[[nodiscard]] std::optional<Message> parse(std::string_view bytes);

// All records go as answers.
[[nodiscard]] std::string serialise(const Message& message);

}  // namespace leyline::dns
