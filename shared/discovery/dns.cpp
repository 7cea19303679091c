#include "shared/discovery/dns.hpp"

#include <stdexcept>

#include "shared/core/text.hpp"

namespace leyline::dns {
namespace {

constexpr std::size_t kLongestName = 255;
constexpr std::size_t kLongestLabel = 63;
constexpr std::size_t kMostEntries = 256;

constexpr std::uint32_t kResponseFlag = 0x8000;
constexpr std::uint32_t kAuthoritativeFlag = 0x0400;
constexpr std::uint32_t kOperationAndErrorBits = 0x780F;
constexpr std::uint32_t kInternetClass = 1;
constexpr std::uint32_t kCacheFlushFlag = 0x8000;
constexpr std::uint32_t kPointerBits = 0xC0;

struct Damaged : std::exception {};

class Reader {
public:
    explicit Reader(std::string_view message, std::size_t at = 0) : message_(message), at_(at) {}

    [[nodiscard]] bool done() const { return at_ == message_.size(); }

    std::string_view bytes(std::size_t count) {
        if (count > message_.size() - at_) throw Damaged{};
        at_ += count;
        return message_.substr(at_ - count, count);
    }

    std::uint32_t number(std::size_t width) {
        std::uint32_t value = 0;
        for (const char byte : bytes(width)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    // A reader of the next bytes alone, whose names may still point to what came before.
    Reader part(std::size_t count) {
        bytes(count);
        return Reader{message_.substr(0, at_), at_ - count};
    }

    Name name() {
        Name whole;
        std::optional<std::size_t> pointer = labels_into(whole);
        // Every jump must go further back than the last, so a name cannot loop.
        for (std::size_t limit = at_, jumps = 0; pointer; ++jumps) {
            if (*pointer >= limit || jumps > kLongestName / 2) throw Damaged{};
            limit = *pointer;
            pointer = Reader{message_, limit}.labels_into(whole);
        }
        return whole;
    }

private:
    // Returns where the name goes on, if it does.
    std::optional<std::size_t> labels_into(Name& whole) {
        while (true) {
            const std::uint32_t length = number(1);
            if (length >= kPointerBits) return (length - kPointerBits) << 8 | number(1);
            if (length > kLongestLabel || whole.size() + length >= kLongestName) throw Damaged{};
            whole += static_cast<char>(length);
            if (length == 0) return std::nullopt;
            whole += ascii_lower(bytes(length));
        }
    }

    std::string_view message_;
    std::size_t at_;
};

Record read_record(Reader& reader) {
    Record record{reader.name()};
    record.type = static_cast<Type>(reader.number(2));
    record.replaces_cached = (reader.number(2) & kCacheFlushFlag) != 0;
    record.seconds_to_live = reader.number(4);
    Reader data = reader.part(reader.number(2));
    if (record.type == Type::Address) record.address = data.number(4);
    if (record.type == Type::Service) {
        data.bytes(4);  // priority and weight
        record.port = static_cast<std::uint16_t>(data.number(2));
    }
    if (record.type == Type::Pointer || record.type == Type::Service) record.target = data.name();
    while (record.type == Type::Text && !data.done()) record.texts.emplace_back(data.bytes(data.number(1)));
    return record;
}

Message read_message(Reader reader) {
    Message message{static_cast<std::uint16_t>(reader.number(2))};
    const std::uint32_t flags = reader.number(2);
    message.response = (flags & kResponseFlag) != 0;
    const std::size_t questions = reader.number(2);
    std::size_t records = 0;
    for (int section = 0; section < 3; ++section) records += reader.number(2);
    if ((flags & kOperationAndErrorBits) != 0 || questions + records > kMostEntries) throw Damaged{};
    while (message.questions.size() < questions) {
        Question& question = message.questions.emplace_back();
        question.name = reader.name();
        question.type = static_cast<Type>(reader.number(2));
        reader.bytes(2);  // class
    }
    while (message.records.size() < records) message.records.push_back(read_record(reader));
    return message;
}

void append_number(std::string& bytes, std::size_t value, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift & 0xFF);
}

std::string data_of(const Record& record) {
    std::string data;
    if (record.type == Type::Address) append_number(data, record.address, 4);
    if (record.type == Type::Service) {
        append_number(data, 0, 4);
        append_number(data, record.port, 2);
    }
    data += record.target;
    for (const std::string& text : record.texts) {
        append_number(data, text.size(), 1);
        data += text;
    }
    return data;
}

}  // namespace

Name name_under(std::string_view label, const Name& parent) {
    return static_cast<char>(label.size()) + ascii_lower(label) + parent;
}

Name parent_of(const Name& name) {
    return name.size() > 1 ? name.substr(1 + static_cast<std::size_t>(static_cast<unsigned char>(name.front()))) : name;
}

std::optional<Message> parse(std::string_view bytes) {
    if (bytes.size() > kLargestMessageBytes) return std::nullopt;
    try {
        return read_message(Reader{bytes});
    } catch (const Damaged&) {
        return std::nullopt;
    }
}

std::string serialise(const Message& message) {
    std::string bytes;
    append_number(bytes, message.id, 2);
    append_number(bytes, message.response ? kResponseFlag | kAuthoritativeFlag : 0, 2);
    append_number(bytes, message.questions.size(), 2);
    append_number(bytes, message.records.size(), 2);
    append_number(bytes, 0, 4);
    for (const Question& question : message.questions) {
        bytes += question.name;
        append_number(bytes, static_cast<std::size_t>(question.type), 2);
        append_number(bytes, kInternetClass, 2);
    }
    for (const Record& record : message.records) {
        const std::string data = data_of(record);
        bytes += record.name;
        append_number(bytes, static_cast<std::size_t>(record.type), 2);
        append_number(bytes, kInternetClass | (record.replaces_cached ? kCacheFlushFlag : 0), 2);
        append_number(bytes, record.seconds_to_live, 4);
        append_number(bytes, data.size(), 2);
        bytes += data;
    }
    return bytes;
}

}  // namespace leyline::dns
